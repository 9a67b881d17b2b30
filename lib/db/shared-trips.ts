import { setImmediate } from 'node:timers/promises'
import { type RunSql, withConnection } from './db'

type Waiting<Item, Answer> = { item: Item; resolve(answer: Answer): void; reject(error: unknown): void }

/**
 * Lets concurrent requests share a trip to the database. A trip takes whoever waits at the moment that it gets its
 * connection, so nobody is answered by one that began before they asked.
 */
export class SharedTrips<Item, Answer> {
  private waiting: Waiting<Item, Answer>[] = []
  private running: Promise<void> | undefined
  private due = false

  /**
   * `serve` answers in the order asked. It may stop after any answer, and the rest then lead the next trip.
   * `shareOf` is the part of a full trip that an item takes up.
   */
  constructor(
    private readonly serve: (run: RunSql, items: Item[]) => Promise<Answer[]>,
    private readonly shareOf: (item: Item) => number = () => 0,
  ) {}

  ask(item: Item): Promise<Answer> {
    const answer = this.ride(item)
    void this.flush()
    return answer
  }

  /** Waits for a trip that something else sets off. */
  ride(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => this.waiting.push({ item, resolve, reject }))
  }

  /** Resolves once all who wait have been answered. */
  flush(): Promise<void> {
    this.due = true
    this.running ??= this.travel()
    return this.running
  }

  private async travel(): Promise<void> {
    while (this.due) {
      // Lets the requests that arrived in this turn of the event loop join.
      await setImmediate()
      this.due = false
      if (this.waiting.length > 0) await this.makeTrip()
    }
    this.running = undefined
  }

  private async makeTrip(): Promise<void> {
    let batch: Waiting<Item, Answer>[] | undefined
    try {
      const answers = await withConnection((run) => {
        batch = this.takeBatch()
        return this.serve(
          run,
          batch.map(({ item }) => item),
        )
      })
      const left = batch?.splice(answers.length) ?? []
      this.waiting = [...left, ...this.waiting]
      this.due ||= left.length > 0
      for (const [at, { resolve }] of batch?.entries() ?? []) resolve(answers[at] as Answer)
    } catch (error) {
      for (const { reject } of batch ?? this.waiting.splice(0)) reject(error)
    }
  }

  private takeBatch(): Waiting<Item, Answer>[] {
    let count = 0
    let load = 0
    for (const { item } of this.waiting) {
      count++
      load += this.shareOf(item)
      if (load >= 1) break
    }
    this.due = count < this.waiting.length
    return this.waiting.splice(0, count)
  }
}
