import { CLAIM_RULES, DATA_METHODS, EXTRA_GLOBALS, FETCH } from '@/lib/definition/capabilities'
import { formatBytes, LIMITS } from '@/lib/definition/limits'

const dataCalls = Object.values(DATA_METHODS).map(
  ({ call, returns, effects }) => `- ctx.data.${call} → ${returns} [${effects.join(', ')}]`,
)

const fetchMethods = Object.entries(FETCH.methods).map(([method, effects]) => `${method} [${effects.join(', ')}]`)

const claimRules = Object.entries(CLAIM_RULES).map(
  ([claim, { effect, forbidsWhen }]) => `${claim}: ${forbidsWhen} rules out [${effect}]`,
)

/** What a handler can do, and what each hint then has to say. */
export const CAPABILITY_HELP = [
  'The handler is `async (args, ctx) => result`. It reaches the outside only through these async calls [with their effects]:',
  ...dataCalls,
  `- ctx.${FETCH.call} → ${FETCH.returns}. ${fetchMethods.join(', ')}, others [${FETCH.otherMethods.join(', ')}]`,
  `${claimRules.join('; ')}. A tool whose code has an effect that its hints rule out cannot be approved.`,
].join('\n')

export const HANDLER_HELP = [
  'One JavaScript function expression (no TypeScript): async (args, ctx) => result.',
  `It runs in a fresh sandbox, in strict mode, with the language's built-ins and ${EXTRA_GLOBALS.join(', ')}.`,
  'There is no import, require, process, timer or global fetch.',
  'Return a string for text, any other value for JSON, or an MCP result with `content`. Throw an Error to fail.',
  'Its writes commit together, and only if it succeeds.',
  '`where` has no operators, and a field in it that is undefined throws: leave an optional filter out.',
  'Write collection names, hosts and HTTP methods as literals, and call ctx directly, so that the hints can be proved.',
  `Limits: ${LIMITS.handlerMs / 1000} s, ${LIMITS.handlerCpuMs / 1000} s of CPU, ${formatBytes(LIMITS.handlerMemoryBytes)},`,
  `${LIMITS.handlerCtxCalls} ctx calls, a result of ${formatBytes(LIMITS.storedResultBytes)}.`,
  "Example: async ({ id }, ctx) => ctx.data.get('invoices', id)",
].join(' ')
