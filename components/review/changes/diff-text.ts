import { type ChangeObject, diffArrays, diffLines, diffWordsWithSpace } from 'diff'

export type Edit = 'same' | 'added' | 'removed'
export type Part = { text: string; edit: Edit }
/** Whole lines. In a block that replaces another, the parts mark the words that differ. */
export type Block = { edit: Edit; parts: Part[] }

/** Past this, all of the old text is shown as removed and all of the new as added: coarse, but never wrong. */
const EFFORT = { timeout: 50 }

function partsOf(changes: ChangeObject<string>[] | undefined, before: string, after: string): Part[] {
  const coarse: Part[] = [
    { text: before, edit: 'removed' },
    { text: after, edit: 'added' },
  ]
  const fine = changes?.map(
    ({ value, added, removed }): Part => ({ text: value, edit: added ? 'added' : removed ? 'removed' : 'same' }),
  )
  return (fine ?? coarse).filter(({ text }) => text !== '')
}

/** A word is whatever lies between spaces, so that a changed address is shown whole, old beside new. */
export function diffProse(before: string, after: string): Part[] {
  const changes = diffArrays(before.split(/(\s+)/), after.split(/(\s+)/), EFFORT)
  return joinEdits(
    partsOf(
      changes?.map((change) => ({ ...change, value: change.value.join('') })),
      before,
      after,
    ),
  )
}

/** A rewritten phrase reads as one removal and one addition, not as a word of each in turn. */
function joinEdits(parts: Part[]): Part[] {
  const joined: Part[] = []
  let [removed, added] = ['', '']
  const flush = () => {
    joined.push(...partsOf(undefined, removed, added))
    removed = added = ''
  }
  for (const [at, part] of parts.entries()) {
    const bridges = part.edit === 'same' && part.text === ' ' && removed && added && at < parts.length - 1
    if (bridges || part.edit === 'removed') removed += part.text
    if (bridges || part.edit === 'added') added += part.text
    if (part.edit === 'same' && !bridges) {
      flush()
      joined.push(part)
    }
  }
  flush()
  return joined
}

const MOST_BLOCKS_BY_WORD = 40

export function diffCode(before: string, after: string): Block[] {
  const [old, fresh] = [before && `${before}\n`, after && `${after}\n`]
  const lines = partsOf(diffLines(old, fresh, EFFORT), old, fresh)
  const blocks = lines.map(({ text, edit }): Block => ({ edit, parts: [{ text, edit: 'same' }] }))
  for (const [at, { text, edit }] of lines.slice(0, MOST_BLOCKS_BY_WORD).entries()) {
    const next = lines[at + 1]
    if (edit !== 'removed' || next?.edit !== 'added') continue
    // Words are matched only where lines pair up. Across a rewrite, chance matches would mislead.
    if (text.split('\n').length !== next.text.split('\n').length) continue
    const words = joinEdits(partsOf(diffWordsWithSpace(text, next.text, EFFORT), text, next.text))
    blocks[at] = { edit: 'removed', parts: words.filter((word) => word.edit !== 'added') }
    blocks[at + 1] = { edit: 'added', parts: words.filter((word) => word.edit !== 'removed') }
  }
  return blocks
}
