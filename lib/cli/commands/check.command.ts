import { parseArgs } from 'node:util'
import { AppError } from '@/lib/runtime/app-error'
import { readCatalogFile } from '@/lib/sources/imports/read-catalog-file'
import { checkFiles, fails, type Input } from '../check/check-files'
import { formatJson } from '../check/format-json'
import { formatSarif } from '../check/format-sarif'
import { formatText } from '../check/format-text'
import { USAGE } from '../command'
import { printable } from '../printable'
import { readCatalogBytes } from '../read-catalog-bytes'

const FORMATS = new Map(Object.entries({ text: formatText, json: formatJson, sarif: formatSarif }))

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { format: { type: 'string' } } })
  const format = FORMATS.get(values.format ?? 'text')
  if (!format || positionals.length === 0) {
    const cause = format ? 'Name at least one file.' : 'The format must be text, json or sarif.'
    throw new AppError('invalid', `${cause}\n\nUsage:\n\n${USAGE.check}`)
  }

  const inputs: Input[] = []
  for (const file of new Set(positionals)) inputs.push(await readInput(file))
  const outcome = await checkFiles(inputs)
  console.log(format(outcome))
  if (outcome.refused.length === 0) return outcome.tools.some(fails) ? 1 : 0
  // Whoever redirects JSON or SARIF to a file should still learn why it failed.
  for (const { file, name, reason } of format === formatText ? [] : outcome.refused) {
    console.error(printable(`${file}: ${name} was refused. ${reason}`))
  }
  return 2
}

async function readInput(file: string): Promise<Input> {
  const bytes = await readCatalogBytes(file).catch((error) => {
    throw error instanceof AppError ? new AppError(error.code, printable(error.message)) : error
  })
  try {
    return { file, text: bytes.toString(), catalog: await readCatalogFile(bytes) }
  } catch (error) {
    throw error instanceof AppError ? new AppError(error.code, printable(`${file}: ${error.message}`)) : error
  }
}
