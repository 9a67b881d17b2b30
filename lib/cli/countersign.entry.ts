#!/usr/bin/env node
import { AppError } from '@/lib/runtime/app-error'
import { type Command, USAGE } from './command'
import { printable } from './printable'

const BAD_INPUT = 2

const [name = '', ...args] = process.argv.slice(2)
const usage = Object.hasOwn(USAGE, name) ? USAGE[name] : undefined
const wantsHelp = name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')

if (usage === undefined || wantsHelp) {
  const text = `Usage:\n\n${usage ?? Object.values(USAGE).join('\n\n')}`
  if (wantsHelp) console.log(text)
  else console.error(`${name && `There is no command ${JSON.stringify(name)}.\n\n`}${text}`)
  process.exitCode = wantsHelp ? 0 : BAD_INPUT
} else {
  try {
    // Loaded on demand, so that an offline command does not pay for the server.
    const { run }: Command = await import(`./commands/${name}.command.ts`)
    process.exitCode = await run(args)
  } catch (error) {
    const badArguments = String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
    if (badArguments) console.error(`${printable((error as Error).message)}\n\nUsage:\n\n${usage}`)
    else console.error(error instanceof AppError ? error.message : error)
    process.exit(BAD_INPUT)
  }
}
