import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Pace } from './pace'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('answers to requests are never slowed', () => {
  const pace = new Pace()
  const waits = Array.from({ length: 100_000 }, () => {
    pace.requested()
    return pace.received(Buffer.from('event: message\ndata: {}\n\n'))
  })
  expect(new Set(waits)).toEqual(new Set([0]))
})

test('a flood is slowed, and forgiven once it stops', () => {
  const pace = new Pace()
  expect(pace.received(Buffer.from('y\n'.repeat(32_768)))).toBe(1000)
  vi.advanceTimersByTime(2000)
  expect(pace.received(Buffer.from('{}\n'))).toBe(0)
})
