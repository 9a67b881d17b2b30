export const MIN_SECRET_LENGTH = 8

const MARK = '[credential]'
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' }

/** A header's value, and the parts of it that are secret by themselves. */
function secretsIn(value: string): string[] {
  const [, scheme, token] = value.match(/^([A-Za-z][\w-]*)[ =]+(.+)$/) ?? []
  const pair = scheme?.toLowerCase() === 'basic' ? Buffer.from(token ?? '', 'base64').toString() : ''
  const [user = '', password = ''] = pair.split(/:(.*)/s)
  // A key may stand in either half, but beside a real password the user's name is no secret.
  const parts = [
    value,
    token ?? '',
    ...(value.match(/(?<==["]?)[^\s;,"]+/g) ?? []),
    pair,
    password.length < MIN_SECRET_LENGTH ? user : password,
  ]
  return parts.filter((part) => part.length >= MIN_SECRET_LENGTH)
}

/** The characters of its base64 that do not depend on what surrounds it, at each of the three alignments. */
function inBase64(secret: string): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(secret)])
    const [from, to] = [Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3)]
    return [bytes.toString('base64').slice(from, to), bytes.toString('base64url').slice(from, to)]
  })
}

/** One character, as it is or as JSON, a URL or HTML may write it. */
function spellings(character: string): string {
  const code = character.charCodeAt(0)
  const [hex, wide] = [code.toString(16).padStart(2, '0'), code.toString(16).padStart(4, '0')]
  const forms = [`\\u${wide}`, `\\\\u${wide}`, `%(?:25)?${hex}`, `&#0{0,3}${code};`, `&#x0{0,3}${hex};`]
  if ('/"\\'.includes(character)) forms.push(`\\\\{1,3}\\u${wide}`)
  if (character === ' ') forms.push('\\+')
  if (ENTITIES[character]) forms.push(`&${ENTITIES[character]};`)
  return `(?:${forms.join('|')})`
}

// A pattern for a whole long token would be too big to compile.
const PIECE = 64

function pieces(text: string): string[] {
  const count = Math.ceil(text.length / PIECE)
  const cut = (index: number) => Math.round((index * text.length) / count)
  return Array.from({ length: count }, (_, index) => text.slice(cut(index), cut(index + 1)))
}

/** Makes a function that blanks these header values wherever a server echoes them, in any ordinary encoding. */
export function concealer(values: string[]): (text: string) => string {
  const secrets = values.flatMap(secretsIn)
  const spelt = [...new Set(secrets.flatMap(pieces))].map((piece) => piece.split('').map(spellings).join(''))
  const encoded = secrets.flatMap((secret) => [...inBase64(secret), Buffer.from(secret).toString('hex')])
  const literal = [...new Set(encoded.flatMap(pieces))].map((piece) => piece.replace(/[+/]/g, spellings))
  const patterns = [...spelt, ...literal].map((pattern) => new RegExp(pattern, 'gi'))
  return (text) => blank(text, patterns)
}

// All are sought in the original, because blanking one match could break another that overlaps it.
function blank(text: string, patterns: RegExp[]): string {
  const matches = patterns.flatMap((pattern) => [...text.matchAll(pattern)]).sort((a, b) => a.index - b.index)
  let [kept, end] = ['', -1]
  for (const { index, 0: match } of matches) {
    if (index > end) kept += text.slice(Math.max(end, 0), index) + MARK
    end = Math.max(end, index + match.length)
  }
  return kept + text.slice(Math.max(end, 0))
}
