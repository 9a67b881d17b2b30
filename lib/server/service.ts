/** Long work awaits this between its steps. It leaves the database to requests for a while, and throws at shutdown. */
export type Rest = () => Promise<void>

export type Job = {
  name: string
  everyMs: number
  /** By default, one replica takes each turn. */
  onEveryReplica?: boolean
  run(rest: Rest): Promise<unknown>
}

export type Mount = { path: RegExp; handle(request: Request): Promise<Response> }

/** What one part of the product needs from the process. Services start in order, and stop in reverse. */
export type Service = {
  /** The database is open, and no request has been taken yet. Read and check configuration here. */
  start?(): Promise<unknown>
  /** Shutdown has begun: end the streams that would keep it waiting. */
  drain?(): unknown
  /** The requests in flight have ended, and the database is still open. */
  stop?(): Promise<unknown>
  jobs?: Job[]
  /** Paths served ahead of REST and the dashboard. */
  mounts?: Mount[]
}
