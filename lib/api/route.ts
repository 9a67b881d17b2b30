import type { z } from 'zod'
import type { Person, TokenActor } from '@/lib/access/actor'

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never

export type Query = Record<string, string | string[]>

type Context<Path, Public> = {
  actor: Public extends true ? null : Person | TokenActor
  params: Record<ParamNames<Path>, string>
  query: Query
  /** The parsed JSON body, if the route declares one. The operation validates it, after it has checked access. */
  body: unknown
  request: Request
}

export type Route<Path extends string = string, Public extends boolean = boolean> = {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  path: Path
  summary: string
  /** Needs no sign-in. */
  public?: Public
  /** For the OpenAPI document. With `'bytes'`, the handler reads the request itself. */
  body?: z.ZodType | 'bytes'
  query?: z.ZodObject
  status?: number
  /** A `Response` is sent as it is, nothing as 204, and anything else as JSON. */
  handle(context: Context<Path, Public>): Promise<unknown>
}

/** Name a tenant's slug `{tenant}` and a tool's id `{tool}`: the suite of refusals finds routes by those names. */
export function route<Path extends string, Public extends boolean = false>(definition: Route<Path, Public>): Route {
  return definition as unknown as Route
}

/** A repeated parameter becomes a list, and an empty one is left out. */
export function queryOf(parameters: URLSearchParams): Query {
  const entries = [...new Set(parameters.keys())].map((key) => [key, parameters.getAll(key).filter(Boolean)] as const)
  return Object.fromEntries(
    entries.flatMap(([key, values]) =>
      values.length === 0 ? [] : [[key, values.length === 1 ? (values[0] as string) : values]],
    ),
  )
}
