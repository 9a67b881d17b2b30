export const wordSet = (list: string): Set<string> => new Set(list.trim().split(/\s+/))

/** Lower-cased words, with identifiers taken apart. In scripts without spaces, each character counts as a word. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase()
  return spaced.match(/[\u3040-\u30ff\u3400-\u9fff]|[a-z\d\u00c0-\u1fff\uac00-\ud7af]+/g) ?? []
}

/** Whether the word is one of these verbs, in any regular form. */
export function isFormOf(verbs: Set<string>, word: string): boolean {
  if (verbs.has(word)) return true
  const stem = word.replace(/(?:ing|ed|es|s)$/, '')
  return stem !== word && [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`].some((each) => verbs.has(each))
}

/** The rules about wording know English alone, and keep quiet about text that is plainly in another language. */
export function seemsEnglish(words: string[]): boolean {
  const foreign = words.filter((word) => FOREIGN.has(word) || /[^a-z\d]/.test(word)).length
  return foreign * 6 < words.length
}

const FOREIGN = wordSet(
  'el la los las un una del de y por para le les des une du et der die das und ein eine um uma il',
)

export const DESTROYING = wordSet(
  'delete remove drop destroy purge erase wipe truncate overwrite revoke terminate uninstall',
)

/** Verbs that plainly change something. Those that are as often nouns or harmless, such as `run`, are left out. */
export const CHANGING = new Set([
  ...DESTROYING,
  ...wordSet(`create add insert update edit modify write save upload send publish rename move cancel approve reject
    assign unassign disable enable reset restart submit append upsert pay refund invite grant unpublish`),
])
