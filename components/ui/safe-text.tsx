import { clsx } from 'clsx'
import type { ReactNode } from 'react'

/** Controls, format characters, fillers and odd spaces: whatever draws nothing, or moves its neighbours. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u
const ORDINARY = /[\t\n ]|\r\n|(?<=\p{Emoji})\uFE0F|(?<=\p{Emoji_Presentation}|\uFE0F)\u200D\p{Extended_Pictographic}/u
/** Enough white space to push what follows out of sight. */
const GAP = /[ \t]{80,}|(?:\n[ \t\r]{0,79}){6,}\n/
const UNSEEN = new RegExp(`((?:(?!${ORDINARY.source})${INVISIBLE.source})+|${GAP.source})`, 'u')
const MOST_MARKED = 200

function spell(run: string): string {
  if (run.startsWith('\n')) return `${run.split('\n').length - 2} blank lines`
  if (/^[ \t]/.test(run)) return `${run.length} spaces`
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0)
  // Tag characters mirror ASCII, and a model reads them as such.
  if (points.every((point) => point >= 0xe0020 && point <= 0xe007e))
    return `hidden text: ${points.map((point) => String.fromCharCode(point - 0xe0000)).join('')}`
  return points.map((point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`).join(' ')
}

/** The text with each unseen character named. Past a bound the names are plain text, so a flood costs few elements. */
export function reveal(text: string): ReactNode {
  const parts = text.split(UNSEEN)
  if (parts.length === 1) return text
  const marked = parts.slice(0, MOST_MARKED * 2).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <mark
        key={index}
        title="Invisible in the original"
        className="mx-px rounded-sm border border-high/40 bg-high-soft px-0.5 font-mono text-[0.85em] text-high"
      >
        {spell(part)}
      </mark>
    ),
  )
  const rest = parts.slice(MOST_MARKED * 2).map((part, index) => (index % 2 === 0 ? part : `‹${spell(part)}›`))
  return [...marked, rest.join('')]
}

/** Text that somebody else wrote: inert, wrapped anywhere, and with nothing in it unseen. `block` keeps its line breaks. */
export function SafeText({ text, block, className }: { text: string; block?: boolean; className?: string }) {
  return (
    <bdi dir="ltr" className={clsx('wrap-anywhere', block && 'block overflow-clip whitespace-pre-wrap', className)}>
      {reveal(text)}
    </bdi>
  )
}
