import fs from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { z } from 'zod'
import { describeFaults, faultsOf } from '@/lib/definition/fault'
import { type Endpoint, headersInput, urlInput } from '../endpoint'
import { expandVariables, OUR_OWN, type Surroundings, Unusable } from './expand-variables'

const text = z.string().regex(/^[^\0]*$/, 'Remove the null character.')
const scalar = z.union([text, z.number(), z.boolean()], 'Give a string.').transform(String)
const pairs = z.record(z.string(), scalar.nullable()).nullish()
const kind = z
  .string()
  .transform((given) => given.toLowerCase().replace(/^streamable[-_]?/, ''))
  .nullish()

// Clients keep settings of their own beside these, which are ignored.
export const serverEntry = z
  .object({
    type: kind,
    transport: kind,
    disabled: z.boolean().nullish(),
    command: text.min(1).nullish(),
    args: z.array(scalar).nullish(),
    env: pairs,
    envFile: text.nullish(),
    cwd: text.nullish(),
    url: text.nullish(),
    httpUrl: text.nullish(),
    serverUrl: text.nullish(),
    headers: pairs,
  })
  .refine(
    ({ command, url, httpUrl, serverUrl }) => [command, url, httpUrl, serverUrl].filter(Boolean).length === 1,
    'Give either a `command` or a `url`.',
  )

const httpParts = z.object({ url: urlInput, headers: headersInput })

/** Throws `Unusable` for an entry that is well formed, but cannot be used as things stand. */
export function readServerEntry(entry: z.output<typeof serverEntry>, surroundings: Surroundings): Endpoint {
  const expand = (value: string) => expandVariables(value, surroundings)
  const expandAll = (given: z.output<typeof pairs>) =>
    Object.fromEntries(
      Object.entries(given ?? {}).flatMap(([key, value]) => (value === null ? [] : [[key, expand(value)]])),
    )
  const locate = (given: string) => path.resolve(surroundings.workspace, expand(given))

  if (entry.disabled) throw new Unusable('It is marked `disabled`.')
  if (entry.command) {
    return {
      command: expand(entry.command),
      args: (entry.args ?? []).map(expand),
      env: { ...(entry.envFile && readEnvFile(locate(entry.envFile))), ...expandAll(entry.env) },
      cwd: entry.cwd ? locate(entry.cwd) : undefined,
    }
  }
  const type = entry.type ?? entry.transport
  if (type && type !== 'http' && type !== 'sse') throw new Unusable('With a `url`, its `type` must be http or sse.')
  const url = expand((entry.url || entry.httpUrl || entry.serverUrl) as string)
  const parts = httpParts.safeParse({ url, headers: expandAll(entry.headers) })
  if (!parts.success) throw new Unusable(describeFaults(faultsOf(parts.error)))
  return { ...parts.data, transport: type === 'sse' ? 'sse' : 'auto' }
}

/** A project's `.env` often holds Countersign's own settings too. */
function readEnvFile(file: string): Record<string, string> {
  try {
    const variables = Object.entries(parseEnv(new TextDecoder().decode(fs.readFileSync(file))))
    return Object.fromEntries(variables.filter(([name]) => !OUR_OWN.test(name))) as Record<string, string>
  } catch (error) {
    throw new Unusable(`Its envFile cannot be read (${(error as NodeJS.ErrnoException).code}).`)
  }
}
