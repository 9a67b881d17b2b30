import { Ajv, type ValidateFunction } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { RE2JS } from 're2js'
import type { JsonObject } from './definition'

function linear(pattern: string): { test(text: string): boolean } {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern))
  return { test: (text) => compiled.test(text), toString: () => pattern } as RegExp
}

function linearIfPossible(pattern: string): { test(text: string): boolean } {
  try {
    return linear(pattern)
  } catch {
    return new RegExp(pattern, pattern.includes('\\p{') ? 'u' : '')
  }
}

/**
 * A validator with an engine of its own, because a shared one confuses schemas with the same `$id`. Throws if it cannot
 * be made. Patterns run on RE2, in linear time. `backtracking` admits those that RE2 cannot express, such as lookahead,
 * for schemas that are not ours to refuse; run such a validator under a timeout.
 */
export function compileSchema(
  schema: JsonObject,
  { useDefaults = false, backtracking = false } = {},
): ValidateFunction {
  const Engine = /draft-0[467]/.test(String(schema.$schema)) ? Ajv : Ajv2020
  const regExp = Object.assign(backtracking ? linearIfPossible : linear, { code: 're2' })
  const ajv = new Engine({
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    ownProperties: true,
    useDefaults,
    code: { regExp },
  })
  return addFormats(ajv).compile(schema)
}
