/** Numbers each distinct set of values that a filter has on any tool. There are few, so a query judges each set once. */
export class ValueSets {
  readonly sets: string[][] = []
  private readonly ids = new Map<string, number>()

  idOf(values: string[]): number {
    const key = JSON.stringify(values)
    const id = this.ids.get(key) ?? this.sets.push(values) - 1
    this.ids.set(key, id)
    return id
  }
}
