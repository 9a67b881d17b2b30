/** A source's name from a file's or a server's. */
export function suggestName(text: string): string {
  return text
    .replace(/[^\w-]+/g, '-')
    .replace(/^[_-]+|-+$/g, '')
    .slice(0, 64)
}
