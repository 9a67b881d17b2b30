import type { ClaimName } from './definition'

export type Effect = 'read' | 'write' | 'destroy' | 'network'

type Capability = { call: string; returns: string; effects: readonly Effect[] }

/** All that a handler can do. The analyser, the enforcer and the creation tool's help read this one table. */
export const DATA_METHODS = {
  get: { call: 'get(collection, id)', returns: 'the document, or null', effects: ['read'] },
  find: {
    call: 'find(collection, { where?, limit? })',
    returns: 'documents; `where` is field equality',
    effects: ['read'],
  },
  count: { call: 'count(collection, { where? })', returns: 'a number', effects: ['read'] },
  insert: {
    call: 'insert(collection, document)',
    returns: 'the document with its `id`; fails if the id exists',
    effects: ['write'],
  },
  update: { call: 'update(collection, id, fields)', returns: 'the document', effects: ['write', 'destroy'] },
  remove: { call: 'remove(collection, id)', returns: 'whether it existed', effects: ['write', 'destroy'] },
  drop: { call: 'drop(collection)', returns: 'the number removed', effects: ['write', 'destroy'] },
} as const satisfies Record<string, Capability>

export type DataMethod = keyof typeof DATA_METHODS

export const FETCH = {
  call: 'fetch(url, { method?, headers?, body? })',
  returns: '{ ok, status, headers.get(), text(), json() }',
  methods: { GET: ['network'], HEAD: ['network'], OPTIONS: ['network'], POST: ['network', 'write'] },
  otherMethods: ['network', 'write', 'destroy'],
} as const

export function fetchEffects(method: string): readonly Effect[] {
  const name = method.toUpperCase()
  return Object.hasOwn(FETCH.methods, name) ? FETCH.methods[name as keyof typeof FETCH.methods] : FETCH.otherMethods
}

/** What a handler has beside the language's built-ins. Of `crypto`, it has `randomUUID`. */
export const EXTRA_GLOBALS = [
  'URL',
  'URLSearchParams',
  'TextEncoder',
  'TextDecoder',
  'structuredClone',
  'atob',
  'btoa',
  'crypto',
  'console',
] as const

/** The effect that each claim is about, and the value with which it rules that effect out. */
export const CLAIM_RULES = {
  readOnlyHint: { effect: 'write', forbidsWhen: true },
  destructiveHint: { effect: 'destroy', forbidsWhen: false },
  openWorldHint: { effect: 'network', forbidsWhen: false },
} as const satisfies Record<ClaimName, { effect: Effect; forbidsWhen: boolean }>

export function forbiddenEffects(hints: Record<ClaimName, boolean>): Effect[] {
  return Object.entries(CLAIM_RULES)
    .filter(([claim, rule]) => hints[claim as ClaimName] === rule.forbidsWhen)
    .map(([, rule]) => rule.effect)
}
