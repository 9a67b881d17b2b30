import { hash } from 'node:crypto'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'

export const DOCUMENT_LIMITS = {
  idBytes: 1024,
  /** With the id, it has to fit in an index entry. */
  collectionBytes: 1024,
  whereFields: 100,
  documentBytes: 1024 * 1024,
  foundBytes: 8 * 1024 * 1024,
  found: 50_000,
  /** Top-level fields, over all the documents that one call writes. Each is indexed. */
  writtenFields: 50_000,
} as const

/** A fault in what was asked of the store, with a message for whoever asked. */
export class DocumentError extends Error {}

/** `seq` is the place in the order of insertion. */
export type StoredDocument = { key: string; seq: number; body: string; digest: string }

export type Place = { collection: string; key: string }

/** Documents that have every term, but for those whose keys are in `except`. */
export type Query = { collection: string; terms: string[]; except: string[] }

/** PostgreSQL's text holds neither U+0000 nor half a surrogate pair, and JSON escapes both. */
export const escaped = (text: string): string => JSON.stringify(text).slice(1, -1)

export const digestOf = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22)

/** The number 7 and the string "7" name the same document. */
export function keyOf(id: unknown): string {
  if (typeof id === 'string' || typeof id === 'number') return escaped(String(id))
  throw new DocumentError('An id must be a string or a number.')
}

const sortingKeys = (_: string, value: unknown) =>
  isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value

/** A document matches a `where` when it has all of its terms. With the scope in each, the index alone finds them. */
export function termsOf(tenant: string, collection: string, fields: JsonObject): string[] {
  return Object.entries(fields).map((field) => digestOf(JSON.stringify([tenant, collection, field], sortingKeys)))
}
