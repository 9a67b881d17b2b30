import { type AnyNode, type CallExpression, parse } from 'acorn'
import { z } from 'zod'
import { isJsonObject, type JsonObject } from './definition'
import type { Fault } from './fault'
import { ECMA_VERSION } from './parse-handler'

const words = (text: string) => new Set(text.split(/\s+/))

const BUILDERS =
  words(`object strictObject looseObject string number int boolean null any unknown array tuple record enum
  nativeEnum literal union discriminatedUnion intersection optional nullable nullish email url uuid guid ipv4 ipv6 base64
  iso.date iso.time iso.datetime`)
const METHODS = words(`describe optional nullable nullish default array or and min max length nonempty gt gte lt lte int
  positive negative nonnegative nonpositive multipleOf step finite safe regex startsWith endsWith includes email url uuid
  datetime date time base64 strict strip passthrough loose catchall extend merge partial required pick omit readonly`)

class Refusal extends Error {
  constructor(
    message: string,
    readonly node: AnyNode,
  ) {
    super(message)
  }
}

/** Turns zod source into JSON Schema by walking its syntax. Only listed zod calls are made; the text is never run. */
export function interpretZod(source: string): { schema: JsonObject } | { fault: Fault } {
  try {
    const program = parse(`(\n${source.replace(/;\s{0,64}$/, '')}\n)`, { ecmaVersion: ECMA_VERSION, locations: true })
    const [statement] = program.body
    if (statement?.type !== 'ExpressionStatement' || program.body.length > 1) throw new Error('Give one expression')
    const value = evaluate(statement.expression)
    const schema = value instanceof z.ZodType ? value : z.object(value as z.ZodRawShape)
    // Without `input`, a field with a default would be required.
    return { schema: z.toJSONSchema(schema, { io: 'input' }) }
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } }
    const start = error instanceof Refusal ? error.node.loc?.start : loc
    return {
      fault: {
        field: 'zodSchemaString',
        message:
          error instanceof Refusal
            ? message
            : `${message.replace(/ \(\d+:\d+\)$/, '')}. Write a schema such as \`z.object({ id: z.string() })\`.`,
        ...(start && { line: Math.max(1, start.line - 1), column: start.column + 1 }),
      },
    }
  }
}

function evaluate(node: AnyNode): unknown {
  if (node.type === 'CallExpression') return call(node)
  if (node.type === 'Literal' && node.regex?.flags.replace('u', '')) {
    throw new Refusal('JSON Schema has no regular expression flags. Spell the cases out in the pattern.', node)
  }
  if (node.type === 'Literal') return node.value
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked
  if (node.type === 'UnaryExpression' && node.operator === '-') return -Number(evaluate(node.argument))
  if (node.type === 'ArrayExpression') return node.elements.map((element) => element && evaluate(element))
  if (node.type === 'ObjectExpression') {
    return Object.fromEntries(
      node.properties.map((property) => {
        if (property.type !== 'Property' || property.computed) throw new Refusal('Name each field plainly.', property)
        const { key, value } = property
        return [key.type === 'Identifier' ? key.name : String(evaluate(key)), evaluate(value)]
      }),
    )
  }
  throw new Refusal('Only zod calls and literal values can stand in a schema. Move any logic into the handler.', node)
}

function call(node: CallExpression): unknown {
  const { callee } = node
  if (callee.type !== 'MemberExpression' || callee.computed || callee.property.type !== 'Identifier') {
    throw new Refusal('Only zod calls can stand in a schema.', node)
  }
  const name = callee.property.name
  const path = pathFromZ(callee)
  if (path === null ? !METHODS.has(name) : !BUILDERS.has(path)) {
    const what = path === null ? `.${name}()` : `z.${path}()`
    throw new Refusal(
      `${what} cannot be expressed in JSON Schema. Use a plain type, and do this in the handler.`,
      callee.property,
    )
  }
  const receiver = path === null ? evaluate(callee.object) : path.startsWith('iso.') ? z.iso : z
  const method = (path !== null || receiver instanceof z.ZodType) && isJsonObject(receiver) ? receiver[name] : undefined
  if (typeof method !== 'function') throw new Refusal(`This kind of schema has no .${name}().`, callee.property)
  return method.apply(receiver, node.arguments.map(evaluate))
}

function pathFromZ(node: AnyNode): string | null {
  if (node.type === 'Identifier') return node.name === 'z' ? '' : null
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier') return null
  const parent = pathFromZ(node.object)
  return parent === null ? null : `${parent && `${parent}.`}${node.property.name}`
}
