import { serveTools, text } from '@/lib/mcp/fixtures/serve-tools'
import { ADDS } from '@/lib/testing/tool-arguments'
import { createToken, publishStored, publishUpstream } from './publish'
import { type Rest, withToken } from './rest'

export type Answer = { ok: boolean; text: string }

/** One `tools/call` in one request, with no client to retry it or to keep a stream open. */
export async function callOnce(url: string, token: string, name: string, args: object = {}): Promise<Answer> {
  const response = await fetch(`${url}/mcp/acme`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': '2025-11-25',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  })
  const body = await response.text()
  const { result } = JSON.parse([...body.matchAll(/^data: (.+)/gm)].at(-1)?.[1] ?? body)
  return { ok: Boolean(result && !result.isError), text: result?.content[0]?.text ?? body }
}

/** An upstream whose `echo` keeps what it was told. */
export async function startEcho() {
  const heard: unknown[] = []
  const upstream = await serveTools({
    echo: {
      run({ args }) {
        heard.push(args.say)
        return { content: [text(String(args.say))] }
      },
    },
  })
  return { ...upstream, heard }
}

/** The tenant `acme`, with `add_note`, `find_notes` and the upstream's tools approved. Resolves to a token with every scope. */
export async function setUpAcme(url: string, admin: Rest, upstreamUrl?: string): Promise<string> {
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  const token = await createToken(admin, 'acme', ['read', 'write', 'author', 'inspect'], { expiresInDays: null })
  const author = withToken(url, token)
  await publishStored(admin, author, 'acme', {
    name: 'add_note',
    description: 'Adds an empty note under the id that is given.',
    zodSchemaString: 'z.object({ id: z.string() })',
    handlerFunction: "async ({ id }, ctx) => (await ctx.data.insert('notes', { id })).id",
    annotations: ADDS,
    collections: ['notes'],
  })
  await publishStored(admin, author, 'acme', {
    name: 'find_notes',
    collections: ['notes'],
    description: 'Counts the notes, and says which of the given ids have none.',
    zodSchemaString: 'z.object({ ids: z.array(z.string()).default([]) })',
    handlerFunction: `async ({ ids }, ctx) => {
      const missing = []
      for (const id of ids) if (!(await ctx.data.get('notes', id))) missing.push(id)
      return { count: await ctx.data.count('notes'), missing }
    }`,
  })
  if (upstreamUrl) await publishUpstream(admin, 'acme', upstreamUrl)
  return token
}

export async function download(rest: Rest, path: string): Promise<string> {
  const response = await rest.raw('GET', path)
  if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`)
  return response.text()
}
