export type Caps = { atOnce: number; perTenant: number; waiting: number; waitingPerTenant: number }

/** Shares out a fixed number of places. A freed place goes to the waiting tenant that holds the fewest. */
export class Turns {
  private readonly held = new Map<string, number>()
  private readonly queues = new Map<string, Set<() => void>>()
  private running = 0
  private waiting = 0

  constructor(private readonly caps: Caps) {}

  /**
   * Calls `begin` when it is the tenant's turn, which may be at once; `release` must follow it. Returns a function that
   * gives up the wait, or null if the queue is full.
   */
  request(tenant: string, begin: () => void): (() => void) | null {
    const queue = this.queues.get(tenant) ?? new Set()
    if (!this.hasRoom(tenant) && this.isFull(queue.size)) return null
    this.queues.set(tenant, queue.add(begin))
    this.waiting++
    this.advance()
    return () => this.dequeue(tenant, begin)
  }

  release(tenant: string): void {
    this.hold(tenant, -1)
    this.advance()
  }

  // However many others wait, a tenant may queue one call.
  private isFull(queued: number): boolean {
    return queued >= this.caps.waitingPerTenant || (queued > 0 && this.waiting >= this.caps.waiting)
  }

  private heldBy(tenant: string): number {
    return this.held.get(tenant) ?? 0
  }

  private hasRoom(tenant: string): boolean {
    return this.running < this.caps.atOnce && this.heldBy(tenant) < this.caps.perTenant
  }

  private hold(tenant: string, change: number): void {
    this.running += change
    this.held.set(tenant, this.heldBy(tenant) + change)
    if (this.heldBy(tenant) === 0) this.held.delete(tenant)
  }

  private dequeue(tenant: string, begin: () => void): void {
    const queue = this.queues.get(tenant)
    if (!queue?.delete(begin)) return
    this.waiting--
    // To the back of the map, so that tenants which hold as many take turns.
    this.queues.delete(tenant)
    if (queue.size > 0) this.queues.set(tenant, queue)
  }

  private advance(): void {
    const ready = [...this.queues.keys()].filter((tenant) => this.hasRoom(tenant))
    const [tenant] = ready.sort((a, b) => this.heldBy(a) - this.heldBy(b))
    if (tenant === undefined) return
    const [begin] = this.queues.get(tenant) ?? []
    if (!begin) return
    this.dequeue(tenant, begin)
    this.hold(tenant, 1)
    begin()
  }
}
