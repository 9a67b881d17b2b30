import type { KeyObject } from 'node:crypto'
import { AppError } from '@/lib/runtime/app-error'
import { GENESIS, type Head } from '../chain'
import { type Checkpoint, isSignedBy, parseCheckpoint } from '../checkpoints/checkpoint'
import { readLines } from '../read-lines'
import { ChainBreak, checkLink, placeOf } from './check-link'

export type Verified = { closing: Checkpoint & { first: number }; compared: Checkpoint[] }

type Scan = {
  /** Where the first line says that it stands. */
  opening: ReturnType<typeof placeOf>
  last: Head | null
  broken: ChainBreak | null
  closing: Checkpoint | null
  /** The head after each event that a witness names. */
  heads: Map<number, string>
}

/**
 * Checks an export in constant memory. `witnesses` are checkpoints that were kept apart from it.
 * Throws a `ChainBreak` that names the first broken event.
 */
export async function verifyExport(
  bytes: AsyncIterable<Uint8Array>,
  keys: KeyObject[],
  witnesses: Checkpoint[] | null = null,
): Promise<Verified> {
  const { opening, last, broken, closing, heads } = await scan(bytes, new Set(witnesses?.map(({ size }) => size)))
  if (!opening && !closing)
    throw new AppError('invalid', 'This is not an audit export, which is UTF-8 text with one event on each line.')
  const signed = (checkpoint: Checkpoint) => keys.some((key) => isSignedBy(checkpoint, key))
  const start = opening ? opening.follows.seq + 1 : (closing?.first ?? 1)
  const first = closing && signed(closing) ? closing.first : undefined

  if (first !== undefined && first !== start) {
    const fault = first < start ? 'is missing or out of place' : 'should come first'
    throw new ChainBreak(first, `Event ${first} ${fault}: the export starts with event ${start}.`)
  }
  if (broken) throw broken.seq === 0 ? new ChainBreak(start, `Event ${start} was altered: it cannot be read.`) : broken
  const end = last?.seq ?? start - 1
  if (!closing)
    throw new ChainBreak(end + 1, `The export is cut off after event ${end}: no signed checkpoint closes it.`)
  if (!signed(closing))
    throw new ChainBreak(
      start,
      `The closing checkpoint was altered, or its key (number ${closing.keyId}) was not given.`,
    )
  if (first === undefined)
    throw new ChainBreak(end + 1, `The export is cut off after event ${end}: its checkpoint did not close an export.`)
  if (opening && opening.chain !== closing.chain)
    throw new ChainBreak(start, `The events are from ${opening.chain}, but the checkpoint is from ${closing.chain}.`)
  if (end > closing.size)
    throw new ChainBreak(closing.size + 1, `Event ${closing.size + 1} and those after it are not signed.`)
  heads.set(end, last?.head ?? closing.head)
  compare(closing, 'The closing checkpoint', start, end, heads)

  const compared = (witnesses ?? []).filter(({ chain, size }) => chain === closing.chain && size >= start - 1)
  if (witnesses && compared.length === 0)
    throw new AppError('invalid', `No checkpoint that was given covers ${closing.chain} from event ${start} on.`)
  for (const witness of compared.toSorted((a, b) => a.size - b.size)) {
    const name = `The checkpoint of ${witness.at}`
    if (!signed(witness))
      throw new ChainBreak(start, `${name} was altered, or its key (number ${witness.keyId}) was not given.`)
    compare(witness, name, start, end, heads)
  }
  return { closing: { ...closing, first }, compared }
}

function compare({ size, head }: Checkpoint, name: string, start: number, end: number, heads: Scan['heads']): void {
  if (size > end) throw new ChainBreak(end + 1, `Event ${end + 1} is missing. ${name} covers ${size} events.`)
  if (heads.get(size) !== head)
    throw new ChainBreak(start, `${name} does not match event ${size}: the log was rewritten there or earlier.`)
}

/** Reads on past a break, because only the last line says where the export had to start. */
async function scan(bytes: AsyncIterable<Uint8Array>, wanted: Set<number>): Promise<Scan> {
  const found: Scan = { opening: null, last: null, broken: null, closing: null, heads: new Map() }
  const follow = (line: string) => {
    if (!found.last) {
      found.opening = placeOf(line)
      if (!found.opening) throw new ChainBreak(0, 'The first line is not an event.')
      const { follows } = found.opening
      found.last = follows.seq === 0 ? { seq: 0, head: GENESIS } : follows
      found.heads.set(follows.seq, found.last.head)
    }
    found.last = checkLink(line, found.opening?.chain as string, found.last)
    if (wanted.has(found.last.seq)) found.heads.set(found.last.seq, found.last.head)
  }
  const take = (line: string) => {
    try {
      if (!found.broken) follow(line)
    } catch (error) {
      if (!(error instanceof ChainBreak)) throw error
      found.broken = error
    }
  }

  let previous: string | undefined
  for await (const lines of readLines(bytes)) {
    for (const line of lines) {
      if (previous !== undefined) take(previous)
      previous = line
    }
  }
  found.closing = parseCheckpoint(previous ?? '')
  if (previous !== undefined && !found.closing && !previous.includes('{"type":"checkpoint"')) take(previous)
  return found
}
