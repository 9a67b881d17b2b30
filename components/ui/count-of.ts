export function formatCount(count: number): string {
  return count.toLocaleString('en')
}

/** "1 tool", "1,006 tools". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}
