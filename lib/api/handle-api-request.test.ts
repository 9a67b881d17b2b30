import { expect, test } from 'vitest'
import { config } from '@/lib/runtime/config'
import { withServer } from '@/lib/testing/test-server'

withServer()

test('health answers HEAD, and a wrong method elsewhere names the right ones', async () => {
  expect((await fetch(`${config().url}/api/health`, { method: 'HEAD' })).status).toBe(200)
  const wrong = await fetch(`${config().url}/api/v1/tenants`, { method: 'DELETE' })
  expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'GET, POST'])
})
