import type { AnyNode, CallExpression, ObjectExpression, Program } from 'acorn'
import { z } from 'zod'
import { formatBytes, LIMITS } from '../limits'
import { callZod, isShape } from './call-zod'
import { PastLimit, Refusal } from './refusal'

const MAX_DEPTH = 200
const MAX_REFUSALS = 50
/** Zod calls, and the fields that they copy. */
const MAX_STEPS = 10_000

const NO_LOGIC = 'Only zod calls, constants and literal values can stand in a schema. Move any logic into the handler.'

/**
 * The value of the program's last expression or constant. Its syntax is walked, and none of it is run.
 * A field that is refused is added to `refusals`, and the rest are still read; the value is then of no use.
 */
export function evaluateSchema(program: Program, refusals: Refusal[]): unknown {
  const evaluator = new Evaluator(refusals)
  let last: unknown
  let ended = false
  for (const outer of program.body) {
    const isExport = outer.type === 'ExportNamedDeclaration' || outer.type === 'ExportDefaultDeclaration'
    const node: AnyNode = (isExport && outer.declaration) || outer
    if (node.type === 'ImportDeclaration' || node.type === 'EmptyStatement') continue
    if (ended) throw new Refusal('Give one schema. Name its parts with `const`, and end with the whole.', node)
    if (node.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        if (id.type !== 'Identifier' || !init) throw new Refusal('Give each constant one name and a value.', id)
        last = evaluator.define(id.name, init)
      }
    } else {
      last = evaluator.measured(node.type === 'ExpressionStatement' ? node.expression : node)
      ended = true
    }
  }
  return last
}

class Evaluator {
  private readonly constants = new Map<string, { value: unknown; size: number }>()
  /** The length that the current expression would have with its constants written out. */
  private size = 0
  private depth = 0
  private steps = 0

  constructor(private readonly refusals: Refusal[]) {}

  define(name: string, node: AnyNode): unknown {
    const value = this.measured(node)
    this.constants.set(name, { value, size: this.size })
    return value
  }

  measured(node: AnyNode): unknown {
    this.size = node.end - node.start
    return this.evaluate(node)
  }

  private evaluate(node: AnyNode): unknown {
    if (++this.depth > MAX_DEPTH) throw new PastLimit(`Nested or chained past the limit of ${MAX_DEPTH} calls.`, node)
    const value = this.valueOf(node)
    this.depth--
    return value
  }

  private valueOf(node: AnyNode): unknown {
    switch (node.type) {
      case 'CallExpression':
        return this.call(node)
      case 'Literal':
        return node.regex ? regexOf([node.regex.pattern, node.regex.flags], node) : node.value
      case 'NewExpression':
        if (node.callee.type !== 'Identifier' || node.callee.name !== 'RegExp') break
        return regexOf(this.list(node.arguments), node)
      case 'TemplateLiteral':
        return node.quasis
          .map(({ value }, index) => {
            const inserted = node.expressions[index]
            return `${value.cooked}${inserted ? this.scalar(inserted) : ''}`
          })
          .join('')
      case 'UnaryExpression':
        if (node.operator !== '-') break
        return -Number(this.scalar(node.argument))
      case 'BinaryExpression': {
        const [left, right] = [this.scalar(node.left), this.scalar(node.right)] as [number, number]
        if (node.operator === '+') return left + right
        if (node.operator === '-') return left - right
        if (node.operator === '*') return left * right
        if (node.operator === '/') return left / right
        if (node.operator === '**') return left ** right
        break
      }
      case 'ArrayExpression':
        return this.list(node.elements)
      case 'ObjectExpression':
        return this.object(node)
      case 'Identifier':
        return this.constant(node.name, node)
      case 'MemberExpression': {
        const path = pathFromZ(node)
        if (path !== null) throw new Refusal(`Call it: z.${path}().`, node)
        const owner = this.evaluate(node.object)
        if (owner instanceof z.ZodObject && nameOf(node) === 'shape') return { ...owner.shape }
      }
    }
    throw new Refusal(NO_LOGIC, node)
  }

  private constant(name: string, node: AnyNode): unknown {
    const constant = this.constants.get(name)
    if (!constant)
      throw new Refusal(`${name} is not defined here. Define it above with \`const\`, or write it out.`, node)
    this.size += constant.size
    if (this.size > LIMITS.schemaBytes) {
      throw new PastLimit(`Written out, this is larger than the limit of ${formatBytes(LIMITS.schemaBytes)}.`, node)
    }
    return constant.value
  }

  private scalar(node: AnyNode): string | number {
    const value = this.evaluate(node)
    if (typeof value !== 'string' && typeof value !== 'number') throw new Refusal(NO_LOGIC, node)
    return value
  }

  private list(nodes: (AnyNode | null)[]): unknown[] {
    return nodes.flatMap((node) => {
      if (node?.type !== 'SpreadElement') return [node ? this.evaluate(node) : undefined]
      const items = this.evaluate(node.argument)
      if (!Array.isArray(items)) throw new Refusal('Only an array can be spread here.', node)
      return this.spend(items, node)
    })
  }

  private object(node: ObjectExpression): unknown {
    const written = new Set<string>()
    const entries = node.properties.flatMap((property): [string, unknown][] => {
      if (property.type === 'SpreadElement') {
        const shape = this.evaluate(property.argument)
        if (!isShape(shape)) throw new Refusal("Only fields can be spread here, such as a schema's `.shape`.", property)
        return this.spend(Object.entries(shape as object), property)
      }
      if (property.computed) throw new Refusal('Name each field plainly.', property)
      const key = property.key.type === 'Identifier' ? property.key.name : String(this.evaluate(property.key))
      if (key === '__proto__') throw new Refusal('A field cannot be named __proto__.', property)
      if (written.has(key)) throw new Refusal(`${key} is given twice. Remove one.`, property)
      written.add(key)
      return [[key, this.field(property.value)]]
    })
    return Object.fromEntries(entries)
  }

  private field(node: AnyNode): unknown {
    const { depth } = this
    try {
      return this.evaluate(node)
    } catch (error) {
      const goesOn = error instanceof Refusal && !(error instanceof PastLimit) && node.type === 'CallExpression'
      if (!goesOn || this.refusals.length === MAX_REFUSALS) throw error
      this.refusals.push(error)
      this.depth = depth
      return z.unknown()
    }
  }

  private call({ callee, arguments: given }: CallExpression): unknown {
    const name = nameOf(callee)
    if (callee.type !== 'MemberExpression' || name === null) throw new Refusal(NO_LOGIC, callee)
    const path = pathFromZ(callee)
    const receiver = path === null ? this.evaluate(callee.object) : null
    if (path === null && !(receiver instanceof z.ZodType)) throw new Refusal(NO_LOGIC, callee.property)
    // A function is passed on unread, so that the refusal names the call that wanted it.
    const values = given.some(({ type }) => type.endsWith('FunctionExpression')) ? [Function] : this.list(given)
    const fields = [receiver, ...values].flatMap((each) => (each instanceof z.ZodObject ? Object.keys(each.shape) : []))
    this.spend([name, ...fields], callee.property)
    return callZod(receiver as z.ZodType | null, path ?? name, values, callee.property)
  }

  private spend<Item>(items: Item[], node: AnyNode): Item[] {
    this.steps += items.length
    if (this.steps > MAX_STEPS)
      throw new PastLimit(`Past the limit of ${MAX_STEPS} calls and fields. Simplify it.`, node)
    return items
  }
}

function regexOf([pattern, flags = '']: unknown[], node: AnyNode): RegExp {
  if (typeof pattern !== 'string' || typeof flags !== 'string') throw new Refusal(NO_LOGIC, node)
  if (/[^ug]/.test(flags)) {
    throw new Refusal('JSON Schema has no regular expression flags. Spell the cases out in the pattern.', node)
  }
  return new RegExp(pattern, flags.replace('g', ''))
}

function nameOf(node: AnyNode): string | null {
  return node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
    ? node.property.name
    : null
}

/** `object` for `z.object`, and `iso.date` for `z.iso.date`. */
function pathFromZ(node: AnyNode): string | null {
  const names: (string | null)[] = []
  let root = node
  for (; root.type === 'MemberExpression' && names.length < 3; root = root.object) names.unshift(nameOf(root))
  return root.type === 'Identifier' && root.name === 'z' && !names.includes(null) ? names.join('.') : null
}
