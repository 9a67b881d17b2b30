import fc from 'fast-check'
import { expect, test } from 'vitest'
import { KINDS, nextState, type ToolEvent, type ToolState } from './tool-state'

const event: fc.Arbitrary<ToolEvent> = fc.oneof(
  fc.record({
    type: fc.constant('revise' as const),
    hash: fc.constantFrom('a', 'b', 'c'),
    standing: fc.constantFrom(null, 'rejected' as const),
  }),
  fc.record({ type: fc.constantFrom('approve', 'reject', 'revoke', 'retire', 'park') }),
  fc.constant({ type: 'quarantine', reason: 'breach' } as const),
  fc.constant({ type: 'unpark', standing: null } as const),
)

test('only an approval ever makes a hash live, and only a stored tool serves an older one', () => {
  const property = fc.property(fc.constantFrom(...KINDS), fc.array(event, { maxLength: 30 }), (kind, events) => {
    let state = nextState(kind, null, { type: 'revise', hash: 'a', standing: null })
    for (const each of events) {
      const next = nextState(kind, state, each)
      if (each.type !== 'approve') expect([null, state.liveHash]).toContain(next.liveHash)
      if (kind !== 'stored') expect([null, next.hash]).toContain(next.liveHash)
      expect(next.status === 'approved').toBe(next.liveHash === next.hash)
      state = next
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

const patched: ToolState = { status: 'quarantined', hash: 'b', liveHash: 'a', reason: 'changed' }

test.each([
  [{ type: 'reject' }, 'rejected', 'a'],
  [{ type: 'revoke' }, 'revoked', null],
  [{ type: 'retire' }, 'retired', null],
  [{ type: 'park' }, 'parked', null],
  [{ type: 'approve' }, 'approved', 'b'],
  [{ type: 'quarantine', reason: 'expired' }, 'quarantined', null],
  [{ type: 'revise', hash: 'a', standing: null }, 'approved', 'a'],
  [{ type: 'revise', hash: 'c', standing: 'revoked' }, 'revoked', 'a'],
])('%j on a patch that waits gives %s, with %s live', (each, status, liveHash) => {
  expect(nextState('stored', patched, each as ToolEvent)).toMatchObject({ status, liveHash })
})

test('a parked tool stays parked when it changes', () => {
  const parked = nextState('upstream', patched, { type: 'park' })
  expect(nextState('upstream', parked, { type: 'revise', hash: 'c', standing: null })).toMatchObject({
    status: 'parked',
    hash: 'c',
  })
})
