import { isJsonObject, type JsonObject } from '@/lib/definition/definition'

/** One parameter as a form shows it. Whatever has no simple control is typed as JSON. */
export type SchemaField = {
  name: string
  kind: 'text' | 'number' | 'choice' | 'json'
  type: string
  required: boolean
  description: string
  /** Each as JSON. */
  choices: string[]
  placeholder: string
}

export function schemaFields({ properties, required }: JsonObject): SchemaField[] {
  return Object.entries(isJsonObject(properties) ? properties : {}).map(([name, given]) => {
    const schema = isJsonObject(given) ? given : {}
    const type = typeof schema.type === 'string' ? schema.type : 'JSON'
    const choices: unknown[] = Array.isArray(schema.enum) ? schema.enum : type === 'boolean' ? [true, false] : []
    const typed = type === 'string' ? 'text' : type === 'number' || type === 'integer' ? 'number' : 'json'
    const fallback = type === 'array' ? '[]' : type === 'object' ? '{}' : ''
    return {
      name,
      kind: choices.length > 0 ? 'choice' : typed,
      type,
      required: Array.isArray(required) && required.includes(name),
      description: typeof schema.description === 'string' ? schema.description : '',
      choices: choices.map((choice) => JSON.stringify(choice)),
      placeholder: 'default' in schema ? shown(JSON.stringify(schema.default)) : fallback,
    }
  })
}

/** A string without its quotes, and any other JSON as it is. */
export function shown(json: string): string {
  return json.startsWith('"') ? JSON.parse(json) : json
}

/** Throws an error that names the field. Blank text is undefined. */
export function readJson(label: string, text: string): unknown {
  try {
    return text.trim() === '' ? undefined : JSON.parse(text)
  } catch (error) {
    throw new SyntaxError(`${label} is not JSON: ${(error as Error).message}`)
  }
}

/** A blank field is left out, so that its default applies; but required text may be empty. */
export function readArguments(fields: SchemaField[], texts: string[]): JsonObject {
  return Object.fromEntries(
    fields.flatMap(({ name, kind, required }, index) => {
      const text = texts[index] ?? ''
      if (text === '' && !(required && kind === 'text')) return []
      return [[name, kind === 'text' ? text : kind === 'number' ? Number(text) : readJson(name, text)]]
    }),
  )
}
