import { codePoint } from '@/lib/analysis/findings/quote'

/** Someone else's text on one line, with every character that could steer a terminal or hide in it spelled out. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n]/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) => `<${codePoint(character)}>`)
}

/** JSON that is as harmless in a terminal, and parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069]/g,
    (character) => codePoint(character).replace('U+', '\\u'),
  )
}
