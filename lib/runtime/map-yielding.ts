import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 10

/** `map` for long work on the main thread: other requests are answered between slices of it. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = []
  let since = performance.now()
  for (const item of items) {
    results.push(work(item, results.length))
    if (performance.now() - since < SLICE_MS) continue
    await setImmediate()
    since = performance.now()
  }
  return results
}
