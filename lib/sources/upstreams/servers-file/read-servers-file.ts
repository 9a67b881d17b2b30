import fs from 'node:fs'
import path from 'node:path'
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser'
import { z } from 'zod'
import { describeFaults, faultsOf } from '@/lib/definition/fault'
import { AppError } from '@/lib/runtime/app-error'
import type { Endpoint } from '../endpoint'
import { type Surroundings, Unusable } from './expand-variables'
import { readServerEntry, serverEntry } from './read-server-entry'

export type NamedServer = Endpoint | { unusable: string }

const servers = z.record(z.string(), serverEntry).nullish()

// `mcp.servers` is where VS Code's settings.json has them.
const serversFile = z
  .object({ mcpServers: servers, servers, mcp: z.object({ servers }).nullish() })
  .transform(({ mcpServers, servers, mcp }) =>
    [mcpServers, servers, mcp?.servers].flatMap((each) => (each ? [each] : [])),
  )
  .refine((lists) => lists.length > 0, 'It has no `mcpServers` or `servers` object.')

/** The operator's servers, as Claude, Cursor and VS Code write them. No message quotes the file, which holds keys. */
export function readServersFile(file: string, env: Surroundings['env']): Map<string, NamedServer> {
  const refuse = (why: string) => new AppError('invalid', `The servers file ${file} cannot be used. ${why}`)
  const parsed = serversFile.safeParse(readJson(file, refuse))
  if (!parsed.success) throw refuse(describeFaults(faultsOf(parsed.error)))

  const folder = path.dirname(file)
  const workspace = ['.vscode', '.cursor'].includes(path.basename(folder)) ? path.dirname(folder) : folder
  const named = new Map<string, NamedServer>()
  for (const [name, entry] of parsed.data.flatMap((list) => Object.entries(list))) {
    if (named.has(name)) throw refuse(`It names “${name}” twice. Keep one.`)
    try {
      named.set(name, readServerEntry(entry, { env, workspace }))
    } catch (error) {
      if (!(error instanceof Unusable)) throw error
      named.set(name, { unusable: error.message })
    }
  }
  return named
}

function readJson(file: string, refuse: (why: string) => AppError): unknown {
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(file))
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw refuse(error instanceof TypeError ? 'Save it as UTF-8.' : `It cannot be read (${code}).`)
  }
  const errors: ParseError[] = []
  const value = parse(text, errors, { allowTrailingComma: true })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split(/\r\n?|\n/).length
    throw refuse(`Line ${line} is not valid JSON (${printParseErrorCode(first.error)}).`)
  }

  // The later of two keys would win unseen, and might be another command.
  const seen = new Set<string>()
  visit(text, {
    onObjectProperty(key, _offset, _length, line, _column, parents) {
      const place = JSON.stringify([...parents(), key])
      if (seen.has(place) && /^\["(mcpServers|servers|mcp)"/.test(place))
        throw refuse(`Line ${line + 1} gives “${key}” a second time. Keep one.`)
      seen.add(place)
    },
  })
  return value
}
