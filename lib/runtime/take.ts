/** The next `count` items, or all that are left. The iterator stays open. */
export async function take<Item>(items: AsyncIterator<Item, void>, count = Infinity): Promise<Item[]> {
  const taken: Item[] = []
  while (taken.length < count) {
    const next = await items.next()
    if (next.done) break
    taken.push(next.value)
  }
  return taken
}
