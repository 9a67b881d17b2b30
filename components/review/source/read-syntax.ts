import { type AnyNode, type Comment, parse, type Token, tokTypes } from 'acorn'
import { ECMA_VERSION, parseHandler } from '@/lib/definition/parse-handler'

export type TokenKind = 'keyword' | 'literal' | 'comment'
export type Span = { start: number; end: number; kind: TokenKind }

/** Offsets into the handler's source. `breaks` has the places where a row may start, each with its indentation. */
export type Syntax = { spans: Span[]; breaks: Map<number, number> }

const LITERALS = new Set([tokTypes.string, tokTypes.num, tokTypes.regexp, tokTypes.template, tokTypes.backQuote])
const CONTEXTUAL_KEYWORDS = new Set(['async', 'await', 'let', 'of'])
const SHORT_LIST = 72

/**
 * Tokens come from the parser that the analysis uses. A highlighter's grammar only approximates JavaScript, so an
 * author could make it paint live code as a comment or a string.
 */
export function readSyntax(source: string): Syntax {
  const parsed = parseHandler(source)
  if ('fault' in parsed) return { spans: [], breaks: new Map() }
  const { script, handler } = parsed
  const shift = script.indexOf('\n') + 1
  const spans: Span[] = []
  const add = ({ start, end }: Token | Comment, kind: TokenKind) =>
    start >= shift && end > start && spans.push({ start: start - shift, end: end - shift, kind })

  const [tokens, comments]: [Token[], Comment[]] = [[], []]
  parse(script, { ecmaVersion: ECMA_VERSION, onToken: tokens, onComment: comments })
  for (const comment of comments) add(comment, 'comment')
  for (const token of tokens) {
    if (
      token.type.keyword ||
      (token.type === tokTypes.name && CONTEXTUAL_KEYWORDS.has(script.slice(token.start, token.end)))
    )
      add(token, 'keyword')
    else if (LITERALS.has(token.type)) add(token, 'literal')
  }
  return { spans: spans.sort((a, b) => a.start - b.start), breaks: findBreaks(handler, shift) }
}

function findBreaks(root: AnyNode, shift: number): Syntax['breaks'] {
  const breaks: Syntax['breaks'] = new Map()
  // A stack, as a long chain of calls nests deeper than recursion may.
  const pending = [{ node: root, depth: 0 }]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next
    const items = itemsOf(node)
    const inner = items.length > 0 ? depth + 1 : depth
    for (const item of items) if (item && item.start > node.start) breaks.set(item.start - shift, inner)
    if (items.length > 0 && !['SequenceExpression', 'SwitchCase', 'VariableDeclaration'].includes(node.type))
      breaks.set(node.end - 1 - shift, depth)
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === 'string') pending.push({ node: child, depth: inner })
    }
  }
  return breaks
}

/** The parts of a node that each deserve a row. */
function itemsOf(node: AnyNode): (AnyNode | null)[] {
  if (node.type === 'BlockStatement' || node.type === 'ClassBody' || node.type === 'StaticBlock') return node.body
  if (node.type === 'SwitchStatement') return node.cases
  if (node.type === 'SwitchCase') return node.consequent
  if (node.end - node.start <= SHORT_LIST) return []
  if (node.type === 'SequenceExpression') return node.expressions
  if (node.type === 'VariableDeclaration') return node.declarations.slice(1)
  if (node.type === 'ObjectExpression') return node.properties
  return node.type === 'ArrayExpression' ? node.elements : []
}
