/** Lines and columns count from 1. */
export type Position = { line: number; column: number }
export type Placer = (offset: number) => Position

/** As JavaScript counts lines, so that findings and evidence agree. */
export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/
const LINE_BREAKS = new RegExp(LINE_BREAK, 'g')

/** Turns offsets in a text into positions. */
export function placerFor(text: string): Placer {
  const starts = [0, ...Array.from(text.matchAll(LINE_BREAKS), (found) => found.index + found[0].length)]
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] as number) <= offset) low = middle
      else high = middle
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 }
  }
}
