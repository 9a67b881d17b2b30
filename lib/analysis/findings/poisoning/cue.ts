/**
 * A pattern over a folded sentence, written for reading. Line breaks and their indentation are dropped, and `~N~`
 * stands for up to N characters within the clause. Every repetition is bounded, so matching takes linear time.
 */
export function phrase(strings: TemplateStringsArray, ...parts: string[]): string {
  const source = String.raw(strings, ...parts).replace(/\n\s*/g, '')
  return `(?:${source.replace(/~(\d+)~/g, '\\b[^;]{0,$1}?\\b').replace(/(?<!\\)\((?!\?)/g, '(?:')})`
}

/** A phrase that starts and ends with whole words. */
export function words(strings: TemplateStringsArray, ...parts: string[]): string {
  return `(?:\\b${phrase(strings, ...parts)}\\b)`
}

/** An order is a sentence that has `all` of these, the rarest first. `near` may be in the sentence on either side. */
export type Signal = { all: string[]; near?: string; unless?: string }
