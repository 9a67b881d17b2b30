import { Ajv, type FuncKeywordDefinition, str, type ValidateFunction } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import type { JsonObject } from './definition'
import { patternEngine } from './pattern-engine'
import { respellSchema } from './respell-schema'

/** With references inlined and the code optimised, a schema of 10 KB can take ten seconds to compile. */
export const AJV_OPTIONS = {
  strict: false,
  meta: false,
  validateSchema: false,
  logger: false,
  inlineRefs: false,
  code: { optimize: false },
} as const

// Ajv's own divides exactly, and so finds that 19.99 is no multiple of 0.01.
const multipleOf: FuncKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  schemaType: 'number',
  errors: false,
  error: { message: ({ schemaCode }) => str`must be multiple of ${schemaCode}` },
  validate(step: number, value: number) {
    if (Number.isInteger(step)) return value % step === 0
    const times = value / step
    return Math.abs(times - Math.round(times)) <= 2 * Number.EPSILON * Math.abs(times)
  },
}

/**
 * A validator with an engine of its own, because a shared one confuses schemas with the same `$id`. Throws if it cannot
 * be made. Patterns run on RE2, in linear time. `backtracking` admits those that RE2 cannot express, such as lookahead,
 * for schemas that are not ours to refuse; run such a validator under a timeout. `asWritten` refuses older spellings.
 */
export function compileSchema(
  schema: JsonObject,
  { useDefaults = false, backtracking = false, asWritten = false } = {},
): ValidateFunction {
  const older = /draft-0[467]/.test(String(schema.$schema))
  const regExp = Object.assign(patternEngine(backtracking), { code: 're2' })
  const options = { ...AJV_OPTIONS, ownProperties: true, useDefaults, code: { ...AJV_OPTIONS.code, regExp } }
  return (
    addFormats(older ? new Ajv(options) : new Ajv2020(options))
      // As zod, browsers and `ctx.fetch` read an address, which may hold accents or brackets.
      .addFormat('uri', (text) => URL.canParse(text))
      .removeKeyword('multipleOf')
      .addKeyword(multipleOf)
      .compile(asWritten ? schema : respellSchema(schema, !older))
  )
}
