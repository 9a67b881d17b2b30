import { expect, test } from 'vitest'
import { suspendToken } from '@/lib/incidents/suspend'
import { OPERATOR } from '@/lib/testing/audit-log'
import { makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { removePerson } from './people/remove-person'

withServer()

test('a request that was let in before its person or token was stopped changes nothing after', async () => {
  const { tenant, reviewer, agent, create, decide } = await makeTenant()
  const tool = await create()
  await removePerson(OPERATOR, reviewer.id)
  await expect(decide(tool, 'approve')).rejects.toThrow('Your access changed')
  await suspendToken(OPERATOR, tenant, agent.id, true, {})
  await expect(create({ name: 'late' })).rejects.toThrow('Your access changed')
})
