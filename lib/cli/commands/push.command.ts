import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import { AppError } from '@/lib/runtime/app-error'
import { describeSummary } from '@/lib/sources/changes/changes'
import type { Imported } from '@/lib/sources/imports/import-file'
import { USAGE } from '../command'
import { printable } from '../printable'
import { readCatalogBytes } from '../read-catalog-bytes'
import { readToken } from '../read-token'

const MOST_LISTED = 20

export async function run(args: string[]): Promise<number> {
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { url: text, tenant: text, source: text },
  })
  const { url, tenant, source } = values
  const [file] = positionals
  if (!file || positionals.length > 1 || !url || !tenant || !source) {
    throw new AppError('invalid', `Name one file, with --url, --tenant and --source.\n\nUsage:\n\n${USAGE.push}`)
  }
  if (!/^https?:\/\/[^@]+$/i.test(url) || !URL.canParse(url)) {
    throw new AppError('invalid', "--url must be the server's address, such as http://127.0.0.1:3000.")
  }

  const { origin } = new URL(url)
  const bytes = await readCatalogBytes(file)
  const query = new URLSearchParams({
    source,
    sha256: createHash('sha256').update(bytes).digest('hex'),
    approvals: 'true',
  })
  const { unapproved, ...changes } = await send(
    `${origin}/api/v1/tenants/${encodeURIComponent(tenant)}/imports?${query}`,
    bytes,
  )

  const { refused } = changes
  const lines = [
    ...unapproved.map(({ id, name, status }) => `  ${status.padEnd(12)}${name}${id ? `  ${origin}/tools/${id}` : ''}`),
    ...refused.map(({ name, reason }) => `  ${'refused'.padEnd(12)}${name}  ${reason}`),
  ]
  const report = [
    `Pushed to ${source}: ${describeSummary({ ...changes, refused: refused.length })}.`,
    lines.length === 0 ? 'Every tool is approved.' : `${lines.length} not approved:`,
    ...lines.slice(0, Math.min(MOST_LISTED, unapproved.length)),
    ...(unapproved.length > MOST_LISTED ? [`  and ${unapproved.length - MOST_LISTED} more`] : []),
    ...lines.slice(unapproved.length),
    ...(lines.length > 0 ? [`Review: ${origin}/tools?${new URLSearchParams({ tenant, source })}`] : []),
  ]
  console.log(report.map(printable).join('\n'))
  return lines.length === 0 ? 0 : 1
}

async function send(url: string, bytes: Buffer): Promise<Required<Imported>> {
  const { origin } = new URL(url)
  const headers = { authorization: `Bearer ${readToken()}`, 'content-type': 'application/octet-stream' }
  // A redirect is not followed: the catalog goes only where it was told to.
  const response = await fetch(url, { method: 'POST', headers, body: bytes as BodyInit, redirect: 'manual' }).catch(
    (error) => {
      throw new AppError(
        'unavailable',
        `Could not reach ${origin}: ${error.cause?.code ?? error.cause?.message ?? error.message}.`,
      )
    },
  )
  const reply = await response.json().catch(() => null)
  if (response.ok && Array.isArray(reply?.unapproved)) return reply
  const cause =
    typeof reply?.detail === 'string' ? reply.detail : 'That is not the reply of a Countersign server. Check --url.'
  throw new AppError('invalid', printable(`${origin} answered ${response.status}. ${cause}`))
}
