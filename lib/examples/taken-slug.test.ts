import { expect, test } from 'vitest'
import { findTools } from '@/lib/catalog/find-tools'
import { createTenant } from '@/lib/tenants/create-tenant'
import { eventsOf, makePerson } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { loadExamples } from './load-examples'

withServer()

test("a user's tenant with an example's slug gets nothing, and two loads at once make the rest once", async () => {
  const admin = await makePerson('admin')
  await createTenant(admin, { slug: 'example-billing', name: 'Mine' })
  const results = await Promise.all([loadExamples(admin), loadExamples(admin)])
  expect(results.flatMap(({ loaded }) => loaded).sort()).toEqual(['example-library', 'example-support'])
  expect(await eventsOf('example-billing')).toHaveLength(1)
  expect((await findTools(admin, {})).total).toBe(27)
})
