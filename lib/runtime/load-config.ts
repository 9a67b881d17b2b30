import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import { AppError } from './app-error'
import type { Config } from './config'
import { log } from './log'
import { readEnv } from './read-env'

const environment = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Use a postgresql:// address.')
    .optional(),
  COUNTERSIGN_URL: z
    .url({ protocol: /^https?$/, error: 'Use an http or https address.', abort: true })
    .refine((url) => new URL(url).pathname === '/', 'Countersign is served at the root of its host. Remove the path.')
    .transform((url) => new URL(url).origin)
    .optional(),
  COUNTERSIGN_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error']).default('info'),
  COUNTERSIGN_SECRET: z
    .string()
    .trim()
    .min(32, 'Use at least 32 characters, such as from `openssl rand -hex 32`.')
    .optional(),
})

export type Options = { root: string; data: string; host?: string; port?: number; servers?: string; examples?: boolean }

export function loadConfig({
  root,
  data,
  host = '127.0.0.1',
  port = 3000,
  servers,
  examples = false,
}: Options): Config {
  const env = readEnv(environment)
  log.level = env.COUNTERSIGN_LOG_LEVEL
  const dataDir = path.resolve(data)
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  const reachableHost = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host
  return {
    root,
    dataDir,
    host,
    port,
    url: env.COUNTERSIGN_URL ?? new URL(`http://${reachableHost}:${port}`).origin,
    secret: env.COUNTERSIGN_SECRET ?? storedSecret(path.join(dataDir, 'secret')),
    databaseUrl: env.DATABASE_URL,
    serversFile: servers && path.resolve(servers),
    examples,
  }
}

function storedSecret(file: string): string {
  if (!fs.existsSync(file))
    fs.writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600, flag: 'wx', flush: true })
  const secret = fs.readFileSync(file, 'utf8').trim()
  if (secret.length < 32)
    throw new AppError('invalid', `${file} does not hold a whole secret. Restore it from a backup.`)
  return secret
}
