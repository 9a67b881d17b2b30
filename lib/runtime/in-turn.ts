import { shared } from './shared'

const queues = shared('turns', () => new Map<string, Promise<unknown>>())

/** Runs work with the same key one after another, in this process. */
export function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(work)
  const tail = result
    .catch(() => {})
    .then(() => {
      if (queues.get(key) === tail) queues.delete(key)
    })
  queues.set(key, tail)
  return result
}
