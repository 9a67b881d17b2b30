import { expect, test } from 'vitest'
import { Turns } from './turns'

function queue(caps: object = {}) {
  const turns = new Turns({ atOnce: 2, perTenant: 2, waiting: 10, waitingPerTenant: 5, ...caps })
  const begun: string[] = []
  return { turns, begun, ask: (name: string) => turns.request(name[0]!, () => begun.push(name)) }
}

test('a freed place goes to the tenant that holds the fewest, not to the longest queue', () => {
  const { turns, begun, ask } = queue()
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2']) ask(name)
  for (const tenant of 'aaba') turns.release(tenant)
  expect(begun).toEqual(['a1', 'a2', 'b1', 'a3', 'b2', 'a4'])
})

test('a tenant at its cap leaves room for others', () => {
  const { begun, ask } = queue({ perTenant: 1 })
  for (const name of ['a1', 'a2', 'b1']) ask(name)
  expect(begun).toEqual(['a1', 'b1'])
})

test('a full queue refuses, but not a tenant that has nothing in it', () => {
  const { ask } = queue({ waiting: 2 })
  expect(['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'b2'].filter((name) => !ask(name))).toEqual(['a5', 'b2'])
})

test('a call that gives up never begins', () => {
  const { turns, begun, ask } = queue({ atOnce: 1 })
  const [, leave] = ['a1', 'a2', 'a3'].map(ask)
  leave!()
  turns.release('a')
  expect(begun).toEqual(['a1', 'a3'])
})
