import { codePoint } from '../quote'
import type { Hit } from '../rules'

const UNSEEN = /[^\P{Cc}\t\n\r]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu
const PADDING =
  /(?<![ \t\u00a0\u2000-\u200a\u3000])[ \t\u00a0\u2000-\u200a\u3000]{120,}(?=\S)|(?<!\s)(?:[ \t\r]{0,120}\n){12}/

const PICTURE = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?$/u
const JOINING_SCRIPT = /[\u0590-\u0dff\u1000-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]/
const REGIONAL_FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/gu

/** Characters that draw nothing, unless an emoji or a script needs them there, and text pushed out of sight. */
export function findHidden(text: string, isCode: boolean): Hit[] {
  const rule = 'hidden-characters'
  const padding = isCode || text.length < 14 ? null : PADDING.exec(text.trimEnd())
  const hits: Hit[] = padding
    ? [{ rule, offset: padding.index, message: 'A long run of blank space pushes the text after it out of sight.' }]
    : []
  if (!/[^\t\n\r -~]/.test(text)) return hits

  const plain = text.replace(REGIONAL_FLAG, (flag) => ' '.repeat(flag.length))
  const unseen = [...plain.matchAll(UNSEEN)].filter((match) => !isNeeded(match[0], plain, match.index))
  // One or two soft hyphens come with text that was copied from a page.
  if (!unseen[0] || (unseen.length < 3 && unseen.every(([character]) => character === '\u00ad'))) return hits
  const kinds = [...new Set(unseen.map(([character]) => character))].slice(0, 4).map(codePoint)
  const count = unseen.length === 1 ? 'a character' : `${unseen.length} characters`
  return [
    ...hits,
    { rule, offset: unseen[0].index, message: `The text holds ${count} that nobody sees (${kinds.join(', ')}).` },
  ]
}

function isNeeded(character: string, text: string, index: number): boolean {
  const [before, after] = [text.slice(Math.max(0, index - 3), index), text.slice(index + 1, index + 3)]
  if (character === '\ufe0f' || character === '\ufe0e') {
    return after[0] === '\u20e3' || /[\p{Extended_Pictographic}\p{S}]$/u.test(before)
  }
  if (character === '\u200d' && PICTURE.test(before)) return /^\p{Extended_Pictographic}/u.test(after)
  const joinsOrDirects = /[\u200c-\u200f\u061c\u0600-\u0605]/.test(character)
  return joinsOrDirects && JOINING_SCRIPT.test(before.slice(-1) + after.slice(0, 1))
}
