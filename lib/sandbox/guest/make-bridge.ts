import type { AskHost } from './make-fetch'

export type BridgeHost = {
  call(name: string, args: string): number
  settle(kind: 'text' | 'json' | 'error', text: string): void
}

type Handler = (args: unknown, ctx: unknown) => unknown

/**
 * Runs inside the sandbox, from its source text, so it can refer to nothing outside itself. Nothing here is trusted:
 * it only turns calls into JSON, and the host judges them.
 */
export function makeBridge(host: BridgeHost, dataMethods: string[], makeFetch: (ask: AskHost) => unknown) {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void; error: Error }>()
  const ask: AskHost = (name, args) =>
    new Promise((resolve, reject) => {
      // Made now, so that its stack shows the handler's line.
      const error = new Error()
      const json = JSON.stringify(args, name === 'find' || name === 'count' ? wholeQuery(name, args) : undefined)
      waiting.set(host.call(name, json), { resolve, reject, error })
    })

  // JSON would drop these values, and a `where` that has lost a field matches other people's documents.
  const wholeQuery = (name: string, args: unknown[]) =>
    function (this: unknown, key: string, value: unknown) {
      const kind = typeof value
      const mayBeAbsent = this === args || this === args[1]
      if (kind !== 'function' && kind !== 'symbol' && (kind !== 'undefined' || mayBeAbsent)) return value
      const fault =
        kind === 'undefined'
          ? `The field “${key}” in \`where\` is undefined. For an optional filter, leave the field out.`
          : `A ${kind} cannot be part of a query. Give \`where\` plain values, and filter the answer in the handler.`
      throw new TypeError(`ctx.data.${name}: ${fault}`)
    }

  const bare = (members: Record<string, unknown>) => {
    for (const member of Object.values(members)) Object.freeze(member)
    return Object.freeze(Object.assign(Object.create(null), members))
  }
  const dataMethod =
    (name: string) =>
    (collection: unknown, ...rest: unknown[]) =>
      ask(name, [typeof collection === 'string' ? collection : null, ...rest])
  const ctx = bare({
    data: bare(Object.fromEntries(dataMethods.map((name) => [name, dataMethod(name)]))),
    fetch: makeFetch(ask),
  })

  const describe = (error: unknown): string => {
    try {
      if (error instanceof Error) return JSON.stringify([String(error), String(error.stack)])
      return JSON.stringify([typeof error === 'object' ? JSON.stringify(error) : String(error), ''])
    } catch {
      return '["An error that cannot be shown",""]'
    }
  }

  return {
    describe,
    async start(handler: Handler, args: string) {
      try {
        const result = await handler(JSON.parse(args), ctx)
        if (typeof result === 'string') host.settle('text', result)
        else host.settle('json', JSON.stringify(result) ?? 'null')
      } catch (error) {
        host.settle('error', describe(error))
      }
    },
    answer(call: number, ok: number, text: string) {
      const asked = waiting.get(call)
      waiting.delete(call)
      if (ok) asked?.resolve(JSON.parse(text))
      else asked?.reject(Object.defineProperty(asked.error, 'message', { value: text, writable: true }))
    },
  }
}
