import { AppError } from '@/lib/runtime/app-error'

// Far above any event or row, and what keeps memory bounded on a file without line ends.
const LONGEST_LINE = 64 * 1024 * 1024

/** The lines of UTF-8 text that are not blank, trimmed, in batches: one promise for each line would halve the rate. */
export async function* readLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder()
  const tidy = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean)
  let rest = ''
  for await (const chunk of bytes) {
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/)
    lines[0] = rest + lines[0]
    rest = lines.pop() as string
    if (rest.length > LONGEST_LINE) throw new AppError('too_large', 'A line is longer than the limit of 64 MiB.')
    yield tidy(lines)
  }
  yield tidy([rest + decoder.decode()])
}
