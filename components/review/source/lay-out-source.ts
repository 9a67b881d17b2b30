import { readSyntax, type Span, type TokenKind } from './read-syntax'

export type Piece = { text: string; kind?: TokenKind }

/** `line` and `column` say where the row starts in the real source. A row without pieces stands for `blanks` lines. */
export type SourceRow = { line: number; column: number; indent: number; pieces: Piece[]; blanks?: number }

const LONG_LINE = 140
const LONG_ONLY_LINE = 60
const DEEPEST_INDENT = 10
const MOST_ADDED_ROWS = 2000
const MOST_SPANS = 5000

/** The line ends of JavaScript, by which evidence is counted. The odd ones stay in the text, to be shown. */
const LINE = /([^\n\r\u2028\u2029]*)(?:\r?\n|([\r\u2028\u2029])|$)/g

/** Rows that hold every character of the source but its line ends and blank lines. Long lines are broken at statements. */
export function layOutSource(source: string): SourceRow[] {
  const { spans, breaks } = readSyntax(source)
  const cut = pieceCutter(source, spans.slice(0, MOST_SPANS))
  const lines = [...source.matchAll(LINE)].filter(([whole]) => whole !== '')
  const longest = lines.length === 1 ? LONG_ONLY_LINE : LONG_LINE
  const rows: SourceRow[] = []

  for (const [index, { index: start, 1: text = '', 2: oddEnd = '' }] of lines.entries()) {
    const line = index + 1
    if (/^[ \t]*$/.test(text + oddEnd)) {
      const last = rows.at(-1)
      if (last?.blanks) last.blanks++
      else rows.push({ line, column: 1, indent: 0, pieces: [], blanks: 1 })
      continue
    }
    let from = start
    const addRow = (to: number) => {
      const indent = from === start ? 0 : Math.min(breaks.get(from) ?? 0, DEEPEST_INDENT)
      rows.push({ line, column: from - start + 1, indent, pieces: cut(from, to) })
      from = to
    }
    if (text.length > longest) {
      for (let at = start + text.search(/\S|$/) + 1; at < start + text.length; at++) {
        if (breaks.has(at) && rows.length < index + MOST_ADDED_ROWS) addRow(at)
      }
    }
    addRow(start + text.length + oddEnd.length)
  }
  return rows
}

/** Cuts ranges of the source, asked for in order, at the edges of the spans. */
function pieceCutter(source: string, spans: Span[]) {
  let next = 0
  return (from: number, to: number): Piece[] => {
    const pieces: Piece[] = []
    for (let at = from; at < to; ) {
      while ((spans[next]?.end ?? Infinity) <= at) next++
      const span = spans[next]
      const inside = span !== undefined && span.start <= at
      const end = Math.min(to, inside ? span.end : (span?.start ?? to))
      pieces.push({ text: source.slice(at, end), ...(inside && { kind: span.kind }) })
      at = end
    }
    return pieces
  }
}
