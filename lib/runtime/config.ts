import { shared } from './shared'

export type Config = {
  /** The package's folder, which holds `dist`, `.next` and `prisma`. */
  root: string
  dataDir: string
  host: string
  port: number
  /** The public origin, without a trailing slash. */
  url: string
  secret: string
  databaseUrl: string | undefined
  serversFile: string | undefined
  examples: boolean
}

const holder = shared('config', (): { config?: Config } => ({}))

export function config(): Config {
  if (!holder.config) throw new Error('Countersign is not running in this process. Start it with `countersign serve`.')
  return holder.config
}

export function setConfig(value: Config): void {
  holder.config = value
}
