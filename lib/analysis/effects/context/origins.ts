import type { Text } from '../core/texts'

/** A start that no ending can turn to another host: `https://a.example` could still go on with `.evil` or `@evil`. */
const CLOSED_AUTHORITY = /^https?:\/\/[^/\\?#\s]+[/\\?#]/i
/** Starts that are a path, query or fragment however they go on. `/` alone could become `//evil`. */
const SURELY_RELATIVE = /^(\/[^/\\\s]|[\w.~-]+[/?#]|[?#])/
const NEVER_ABSOLUTE = /^([\w.~-]*[/?#]|\[object |function )/

/** The origin that a URL resolves to: none if it cannot parse, and null if it could be any. */
export function originsOf(text: Text, base?: Text): (string | null)[] {
  const complete = typeof text === 'string'
  const start = complete ? text : text.prefix
  if (CLOSED_AUTHORITY.test(start)) return parse(complete ? text : (CLOSED_AUTHORITY.exec(start)?.[0] ?? ''))
  if (base === undefined) return complete ? parse(text) : NEVER_ABSOLUTE.test(start) ? [] : [null]
  if (!complete && !SURELY_RELATIVE.test(start)) return [null]
  return originsOf(base).flatMap((origin) => (origin !== null && complete ? parse(text, origin) : [origin]))
}

function parse(text: string, base?: string): (string | null)[] {
  if (!URL.canParse(text, base)) return []
  const { protocol, origin } = new URL(text, base)
  return [/^https?:$/.test(protocol) ? origin : null]
}
