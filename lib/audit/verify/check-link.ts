import { hash as digest } from 'node:crypto'
import { GENESIS, type Head } from '../chain'

export const EMPTY: Head = { seq: 0, head: GENESIS }

/** `seq` is the first event that cannot be trusted. */
export class ChainBreak extends Error {
  constructor(
    readonly seq: number,
    message: string,
  ) {
    super(message)
  }
}

// A line ends with `,"prev":"…","hash":"…"}`, so neither needs the JSON parsed.
const HASH_PART = ',"hash":""}'.length + 64
const OPENING = /^\{"seq":(\d{1,15}),"chain":"([a-z0-9_-]+)",/

/** The hash that a line ends with, if it is true of the line. */
export function ownHash(line: string): string | null {
  const hash = digest('sha256', line.slice(0, -HASH_PART))
  return line.slice(-HASH_PART) === `,"hash":"${hash}"}` ? hash : null
}

/** Where a line says that it stands: its chain, and the head that it follows. */
export function placeOf(line: string): { chain: string; follows: Head } | null {
  const [, seq, chain] = OPENING.exec(line) ?? []
  return chain ? { chain, follows: { seq: Number(seq) - 1, head: line.slice(-HASH_PART - 65, -HASH_PART - 1) } } : null
}

/** The head after `line`. Throws a `ChainBreak` unless the line is whole and is the event that follows `from`. */
export function checkLink(line: string, chain: string, from: Head): Head {
  const seq = from.seq + 1
  const [head, place] = [ownHash(line), placeOf(line)]
  if (!head || !place) throw new ChainBreak(seq, `Event ${seq} was altered: its text does not match its hash.`)
  if (place.chain !== chain) throw new ChainBreak(seq, `Event ${seq} belongs to another log, ${place.chain}.`)
  if (place.follows.seq !== from.seq)
    throw new ChainBreak(seq, `Event ${seq} is missing or out of place: event ${place.follows.seq + 1} stands there.`)
  if (place.follows.head !== from.head) {
    const suspect = Math.max(from.seq, 1)
    throw new ChainBreak(suspect, `Event ${suspect} or the next was replaced: the two are not linked.`)
  }
  return { seq, head }
}
