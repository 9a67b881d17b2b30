import { expect, test } from 'vitest'
import { restClient, signIn } from '@/e2e/support/rest'
import { ADMIN } from '@/e2e/support/running-server'
import { config } from '@/lib/runtime/config'
import { withServer } from '@/lib/testing/test-server'

withServer({ env: { COUNTERSIGN_ADMIN_EMAIL: ADMIN.email, COUNTERSIGN_ADMIN_PASSWORD: ADMIN.password } })

test('a write with the cookie needs one of our own origins', async () => {
  const { url, port } = config()
  const { credentials } = await signIn(url)
  const create = async (origin: string, slug: string) =>
    (await restClient(url, { ...credentials, origin }).raw('POST', '/api/v1/tenants', { slug, name: slug })).status
  expect(await create(url, 'one')).toBe(201)
  expect(await create(`http://localhost:${port}`, 'two')).toBe(201)
  for (const origin of ['', 'null', 'https://example.com', `http://localhost:${port + 1}`])
    expect(await create(origin, 'three')).toBe(403)
})
