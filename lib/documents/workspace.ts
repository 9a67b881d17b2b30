import { randomUUID } from 'node:crypto'
import type { RunSql } from '@/lib/db/db'
import { isJsonObject, type JsonObject } from '@/lib/definition/definition'
import { formatBytes } from '@/lib/definition/limits'
import { DOCUMENT_LIMITS, DocumentError, escaped, keyOf, type Query, termsOf } from './document'
import { ReadSet } from './read-set'
import { type Writes, writeDocumentsUnchecked } from './write-documents'

type Version = { seq: number; body: string }
type Draft = Version & { terms: Set<string> }

/** What a call has done to one collection. A key that was removed and inserted again is in both. */
type Overlay = { dropped: boolean; removed: Set<string>; drafts: Map<string, Draft> }

const emptyOverlay = (dropped: boolean): Overlay => ({ dropped, removed: new Set(), drafts: new Map() })

const OPERATOR = /^\$(eq|ne|[gl]te?|n?in|or|and|not|exists|regex|contains)$/
const UNCOMMITTED = Number.MAX_SAFE_INTEGER

/**
 * One call's view of a tenant's documents: what is committed, under its own buffered writes. With no tenant it starts
 * empty and never touches the database. Documents come back as JSON. Await each operation before the next.
 */
export class Workspace {
  private readonly overlays = new Map<string, Overlay>()
  private readonly reads: ReadSet
  private readonly scope: string
  private writtenFields = 0

  constructor(private readonly tenant: string | null) {
    this.scope = tenant ?? ''
    this.reads = new ReadSet(this.scope)
  }

  async get(collection: string, id: unknown): Promise<string | null> {
    return (await this.current(collection, keyOf(id)))?.body ?? null
  }

  async find(collection: string, where: JsonObject, limit = Number.POSITIVE_INFINITY): Promise<string[]> {
    const { query, drafts } = this.search(collection, where)
    const stored = query ? await this.reads.find({ ...query, limit: Math.min(limit, DOCUMENT_LIMITS.found + 1) }) : []
    const found = [...stored, ...drafts].sort((a, b) => a.seq - b.seq).slice(0, limit)
    const bodies = found.flatMap(({ body }) => body ?? [])
    if (bodies.length === found.length && found.length <= DOCUMENT_LIMITS.found) return bodies
    const most = `${DOCUMENT_LIMITS.found.toLocaleString('en')} documents or ${formatBytes(DOCUMENT_LIMITS.foundBytes)}`
    throw new DocumentError(`The answer is over the limit of ${most}. Narrow \`where\`, or give a \`limit\`.`)
  }

  async count(collection: string, where: JsonObject): Promise<number> {
    const { query, drafts } = this.search(collection, where)
    return drafts.length + (query ? await this.reads.count(query) : 0)
  }

  async insert(collection: string, { id, ...fields }: JsonObject): Promise<string> {
    const document = { id: id ?? randomUUID(), ...fields }
    const key = keyOf(document.id)
    if (Buffer.byteLength(key) > DOCUMENT_LIMITS.idBytes)
      throw new DocumentError(`The id is over the limit of ${DOCUMENT_LIMITS.idBytes} bytes.`)
    if (document.id === id && (await this.current(collection, key)))
      throw new DocumentError(`A document with the id ${JSON.stringify(id)} already exists in ${collection}.`)
    return this.put(collection, key, document, UNCOMMITTED)
  }

  async update(collection: string, id: unknown, fields: JsonObject): Promise<string> {
    const key = keyOf(id)
    const before = await this.current(collection, key)
    if (!before) throw new DocumentError(`No document in ${collection} has the id "${key.slice(0, 100)}".`)
    if ('id' in fields && keyOf(fields.id) !== key) throw new DocumentError('An update cannot change the id.')
    const document = JSON.parse(before.body)
    return this.put(collection, key, { ...document, ...fields, id: document.id }, before.seq)
  }

  async remove(collection: string, id: unknown): Promise<boolean> {
    const key = keyOf(id)
    if (!(await this.current(collection, key))) return false
    const { drafts, removed } = this.overlay(collection)
    drafts.delete(key)
    removed.add(key)
    return true
  }

  async drop(collection: string): Promise<number> {
    const count = await this.count(collection, {})
    this.overlays.set(collection, emptyOverlay(true))
    return count
  }

  get hasWrites(): boolean {
    return [...this.overlays.values()].some(({ dropped, removed, drafts }) => dropped || removed.size + drafts.size > 0)
  }

  /** Under the tenant's lock. False, with nothing written, if a read no longer holds. */
  async commit(run: RunSql): Promise<boolean> {
    if (this.tenant === null) throw new Error('A workspace with no tenant cannot be committed.')
    if (!(await this.reads.stillHolds(run))) return false
    const writes: Writes = { dropped: [], removed: [], put: [] }
    for (const [name, { dropped, removed, drafts }] of this.overlays) {
      const collection = escaped(name)
      if (dropped) writes.dropped.push(collection)
      for (const key of removed) writes.removed.push({ collection, key })
      for (const [key, { body, terms }] of drafts) writes.put.push({ collection, key, body, terms: [...terms] })
    }
    await writeDocumentsUnchecked(run, this.tenant, writes)
    return true
  }

  private overlay(collection: string): Overlay {
    const overlay = this.overlays.get(collection) ?? emptyOverlay(false)
    this.overlays.set(collection, overlay)
    return overlay
  }

  private seesCommitted(collection: string): boolean {
    return this.tenant !== null && !this.overlay(collection).dropped
  }

  private async current(collection: string, key: string): Promise<Version | null> {
    const { drafts, removed } = this.overlay(collection)
    if (drafts.has(key) || removed.has(key) || !this.seesCommitted(collection)) return drafts.get(key) ?? null
    return key.length > DOCUMENT_LIMITS.idBytes ? null : this.reads.get({ collection: escaped(collection), key })
  }

  private search(collection: string, where: JsonObject): { query: Query | null; drafts: Draft[] } {
    if (Object.keys(where).length > DOCUMENT_LIMITS.whereFields)
      throw new DocumentError(`\`where\` is over the limit of ${DOCUMENT_LIMITS.whereFields} fields.`)
    // Compared as a value, it would match nothing, and a check before a write would pass.
    const operator = Object.entries(where)
      .flatMap(([field, value]) => [field, ...(isJsonObject(value) ? Object.keys(value) : [])])
      .find((key) => OPERATOR.test(key))
    if (operator)
      throw new DocumentError(`\`where\` has no operators, such as ${operator}. Filter the answer in the handler.`)
    const { drafts, removed } = this.overlay(collection)
    const terms = termsOf(this.scope, collection, where)
    const query = { collection: escaped(collection), terms, except: [...drafts.keys(), ...removed] }
    return {
      query: this.seesCommitted(collection) ? query : null,
      drafts: [...drafts.values()].filter((draft) => terms.every((term) => draft.terms.has(term))),
    }
  }

  private put(collection: string, key: string, document: JsonObject, seq: number): string {
    if (Buffer.byteLength(escaped(collection)) > DOCUMENT_LIMITS.collectionBytes)
      throw new DocumentError(`The collection's name is over the limit of ${DOCUMENT_LIMITS.collectionBytes} bytes.`)
    const body = JSON.stringify(document)
    if (Buffer.byteLength(body) > DOCUMENT_LIMITS.documentBytes)
      throw new DocumentError(`The document is over the limit of ${formatBytes(DOCUMENT_LIMITS.documentBytes)}.`)
    this.writtenFields += Object.keys(document).length
    if (this.writtenFields > DOCUMENT_LIMITS.writtenFields)
      throw new DocumentError(
        `One call can write ${DOCUMENT_LIMITS.writtenFields.toLocaleString('en')} fields at most.`,
      )
    this.overlay(collection).drafts.set(key, { seq, body, terms: new Set(termsOf(this.scope, collection, document)) })
    return body
  }
}
