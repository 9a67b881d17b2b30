import { Ajv, type ValidateFunction } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { RE2JS } from 're2js'
import type { JsonObject } from './definition'

// RE2 runs in linear time, so no pattern can stall the server.
const regExp = Object.assign(
  (pattern: string) => {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern))
    return { test: (text: string) => compiled.test(text), toString: () => pattern }
  },
  { code: 're2' },
)

/** A validator with an engine of its own, because a shared one confuses schemas with the same `$id`. Throws if it cannot be made. */
export function compileSchema(schema: JsonObject, { useDefaults = false } = {}): ValidateFunction {
  const Engine = /draft-0[467]/.test(String(schema.$schema)) ? Ajv : Ajv2020
  const ajv = new Engine({
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    useDefaults,
    code: { regExp },
  })
  return addFormats(ajv).compile(schema)
}
