import type { AnyNode } from 'acorn'
import { z } from 'zod'
import { isJsonObject, type JsonObject } from '../definition'
import { Refusal } from './refusal'

const isSchema = (value: unknown): value is z.ZodType => value instanceof z.ZodType
const isPlain = (value: unknown): value is JsonObject =>
  isJsonObject(value) && Object.getPrototypeOf(value) === Object.prototype
const isScalar = (value: unknown) => value === null || ['string', 'number', 'boolean'].includes(typeof value)
const isData = (value: unknown): boolean =>
  isScalar(value) || ((Array.isArray(value) || isPlain(value)) && Object.values(value).every(isData))
const valuesAre = (check: (value: unknown) => boolean) => (value: unknown) =>
  isPlain(value) && Object.values(value).every(check)
const itemsAre = (check: (value: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every(check)

export const isShape = valuesAre(isSchema)

type Parameter = [wanted: string, fits: (value: unknown) => boolean]

const SCHEMA: Parameter = ['a zod schema', isSchema]
const SCHEMAS: Parameter = ['an array of zod schemas', itemsAre(isSchema)]
const SHAPE: Parameter = ['an object of zod schemas, such as `{ id: z.string() }`', isShape]
const NUMBER: Parameter = ['a number', Number.isFinite]
const TEXT: Parameter = ['a string', (value) => typeof value === 'string']
const MASK: Parameter = ['an object such as `{ id: true }`', valuesAre((value) => value === true)]
const META_KEYS = ['title', 'description', 'examples', 'deprecated']

const table = (rows: [names: string, ...parameters: Parameter[]][]) =>
  new Map(rows.flatMap(([names, ...parameters]) => names.split(/\s+/).map((name) => [name, parameters] as const)))

const FORMATS = 'email url uuid uuidv4 uuidv7 guid ipv4 ipv6 cidrv4 cidrv6 e164 base64 cuid cuid2 ulid nanoid'

/** Every call whose whole meaning JSON Schema can hold, with the arguments that it needs. */
const BUILDERS = table([
  [`string number int int32 boolean null any unknown iso.date iso.time iso.datetime ${FORMATS}`],
  ['object strictObject looseObject', SHAPE],
  ['array optional nullable nullish', SCHEMA],
  ['record partialRecord intersection', SCHEMA, SCHEMA],
  ['union tuple', SCHEMAS],
  ['discriminatedUnion', TEXT, SCHEMAS],
  ['enum nativeEnum', ['a list of values', (value) => itemsAre(isScalar)(value) || valuesAre(isScalar)(value)]],
  ['literal', ['a string, number, boolean or null', (value) => isScalar(value) || itemsAre(isScalar)(value)]],
])
const METHODS = table([
  [
    `optional nullable nullish array nonempty int positive negative nonnegative nonpositive finite safe datetime date time
    lowercase uppercase strict strip passthrough loose readonly keyof partial required ${FORMATS}`,
  ],
  ['min max length gt gte lt lte multipleOf step', NUMBER],
  ['describe startsWith endsWith includes', TEXT],
  ['or and catchall merge rest', SCHEMA],
  ['extend', SHAPE],
  ['pick omit', MASK],
  ['regex', ['a regular expression', (value) => value instanceof RegExp]],
  ['default', ['a constant value', isData]],
  [
    'meta',
    [
      `an object with only ${META_KEYS.join(', ')}`,
      (value) => isPlain(value) && isData(value) && Object.keys(value).every((key) => META_KEYS.includes(key)),
    ],
  ],
])

/** Error texts have no bearing on what is valid. */
const HARMLESS_OPTIONS = ['message', 'error', 'required_error', 'invalid_type_error', 'description']
const TIME_OPTIONS = ['offset', 'local', 'precision']

const INSTEAD: [RegExp, string][] = [
  [/^(coerce\.)?date$/, 'Use z.iso.datetime() or z.iso.date(), and parse the string in the handler.'],
  [/^coerce\./, 'Drop `coerce`: arguments arrive as JSON, already typed.'],
  [/^bigint$/, 'Use z.number().int(), or a string of digits.'],
  [/^(set|map)$/, 'Use z.array() or z.record().'],
  [/^ip$/, 'Use z.ipv4() or z.ipv6().'],
  [/^(void|undefined|never)$/, 'Leave the field out. For no arguments, give z.object({}).'],
]

/** Makes one listed zod call, on a schema or, with no receiver, on `z`. */
export function callZod(receiver: z.ZodType | null, path: string, given: unknown[], node: AnyNode): unknown {
  const label = receiver ? `.${path}()` : `z.${path}()`
  const parameters = (receiver ? METHODS : BUILDERS).get(path)
  if (!parameters) {
    const remedy =
      INSTEAD.find(([pattern]) => pattern.test(path))?.[1] ?? 'Use a plain type, and do this in the handler.'
    throw new Refusal(`${label} cannot be expressed in JSON Schema. ${remedy}`, node)
  }
  const owner: object = receiver ?? (path.startsWith('iso.') ? z.iso : z)
  const method = (owner as JsonObject)[path.replace('iso.', '')]
  if (typeof method !== 'function') {
    throw new Refusal(`This kind of schema has no ${label}. Put it before any .optional() or .default().`, node)
  }

  const values = withImplied(path, given)
  for (const [index, [wanted, fits]] of parameters.entries()) {
    if (!fits(values[index])) throw new Refusal(`${label} needs ${wanted}.`, node)
  }
  const [options, ...surplus] = values.slice(parameters.length)
  const masked = (path === 'partial' || path === 'required') && MASK[1](options)
  const known = [...HARMLESS_OPTIONS, ...(path.endsWith('time') ? TIME_OPTIONS : [])]
  const harmless = isPlain(options)
    ? Object.keys(options).every((key) => known.includes(key))
    : options === undefined || typeof options === 'string'
  if (surplus.length > 0 || !(masked || harmless)) {
    throw new Refusal(`${label} has an argument that JSON Schema would lose. Remove it.`, node)
  }

  const result: z.ZodType = method.apply(owner, values)
  // Zod 3 took a description here, and zod 4 drops it.
  return isPlain(options) && typeof options.description === 'string' ? result.describe(options.description) : result
}

function withImplied(path: string, given: unknown[]): unknown[] {
  if (path === 'record' && !isSchema(given[1])) return [z.string(), ...given]
  return path === 'object' && given.length === 0 ? [{}] : given
}
