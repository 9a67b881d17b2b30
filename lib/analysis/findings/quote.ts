import { withoutSecrets } from './find-secrets'

export const codePoint = (character: string): string =>
  `U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}`

/** Someone else's text, fit to stand in a message: short, on one line, with nothing unseen and no secret. */
export function excerpt(text: string, length = 80): string {
  const clean = withoutSecrets(text.slice(0, 2000))
    .replace(/\s+/g, ' ')
    .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim()
  return clean.length > length ? `${clean.slice(0, length).toWellFormed()}…` : clean
}

export const quote = (text: string, length?: number): string => `“${excerpt(text, length)}”`

export function listOf(names: string[]): string {
  const shown = names.slice(0, 5).map((name) => excerpt(name, 64))
  return names.length > shown.length ? `${shown.join(', ')} and ${names.length - shown.length} more` : shown.join(', ')
}
