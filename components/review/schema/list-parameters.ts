import { isJsonObject, type JsonObject } from '@/lib/definition/definition'

export type Parameter = { path: string; type: string; required: boolean; description: string | null; rules: string[] }

const MOST_PARAMETERS = 300
const RULES = [
  'enum',
  'const',
  'default',
  'format',
  'pattern',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
]

const objects = (value: unknown): JsonObject[] => [value].flat().filter(isJsonObject)
const branches = (schema: JsonObject) => [schema.anyOf, schema.oneOf, schema.allOf].flatMap(objects)
const entries = (value: unknown) => Object.entries(isJsonObject(value) ? value : {})

/** A schema's properties as rows, nested ones by their path. `complete` is false if there are too many to list. */
export function listParameters(root: JsonObject): { parameters: Parameter[]; complete: boolean } {
  const parameters: Parameter[] = []
  function add(path: string, given: unknown, required: boolean) {
    if (parameters.length > MOST_PARAMETERS) return
    const schema = isJsonObject(given) ? given : {}
    const variants = [schema, ...branches(schema), ...objects(schema.items)]
    const descriptions = variants.map(({ description }) => description).filter((text) => typeof text === 'string')
    const rules = variants.flatMap((variant) =>
      RULES.filter((rule) => rule in variant).map((rule) => `${rule}: ${JSON.stringify(variant[rule])}`),
    )
    parameters.push({ path, type: typeOf(schema), required, description: descriptions.join('\n') || null, rules })
    addMembers(path, schema)
  }
  function addMembers(path: string, schema: JsonObject) {
    const required = new Set([schema.required].flat())
    for (const [name, member] of entries(schema.properties))
      add(path ? `${path}.${name}` : name, member, required.has(name))
    for (const items of objects(schema.items)) addMembers(`${path}[]`, items)
    for (const branch of branches(schema)) addMembers(path, branch)
  }

  addMembers('', root)
  for (const key of ['$defs', 'definitions']) {
    for (const [name, schema] of entries(root[key])) add(`#/${key}/${name}`, schema, false)
  }
  return { parameters: parameters.slice(0, MOST_PARAMETERS), complete: parameters.length <= MOST_PARAMETERS }
}

function typeOf(schema: JsonObject): string {
  if (typeof schema.$ref === 'string') return schema.$ref
  if (schema.type === 'array' && isJsonObject(schema.items)) return `list of ${typeOf(schema.items)}`
  const types = [schema.type].flat().filter((type) => typeof type === 'string')
  return [...new Set(types.length > 0 ? types : branches(schema).map(typeOf))].join(' or ') || 'any'
}
