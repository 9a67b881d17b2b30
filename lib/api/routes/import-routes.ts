import { LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'
import { changeSetQuery, findChangeSets } from '@/lib/sources/changes/find-change-sets'
import { getChangeSet } from '@/lib/sources/changes/get-change-set'
import { importFile } from '@/lib/sources/imports/import-file'
import { importQuery, type Upload } from '@/lib/sources/imports/open-import'
import { previewImport } from '@/lib/sources/imports/preview-import'
import { readBody } from '../read-body'
import { route } from '../route'

export const importRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/imports',
    summary: "Import a file of tools: its bytes, or a form with `file` and `park` (a JSON array of tools' names)",
    body: 'bytes',
    query: importQuery,
    handle: ({ actor, params, query, request }) => importFile(actor, params.tenant, query, uploadOf(request)),
  }),
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/imports/preview',
    summary: 'See what importing a file would change, storing nothing',
    body: 'bytes',
    query: importQuery,
    handle: ({ actor, params, query, request }) => previewImport(actor, params.tenant, query, uploadOf(request)),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/change-sets',
    summary: 'List the imports and syncs that changed something, newest first',
    query: changeSetQuery,
    handle: async ({ actor, params, query }) => ({ items: await findChangeSets(actor, params.tenant, query) }),
  }),
  route({
    method: 'GET',
    path: '/api/v1/tenants/{tenant}/change-sets/{id}',
    summary: 'Get one import or sync, grouped by kind of edit',
    handle: ({ actor, params }) => getChangeSet(actor, params.tenant, params.id),
  }),
]

function uploadOf(request: Request): Upload {
  return async () => {
    const bytes = await readBody(request, LIMITS.importBytes)
    const type = request.headers.get('content-type') ?? ''
    if (!/^multipart\/form-data/i.test(type)) return { bytes }
    try {
      const form = await new Response(bytes as BodyInit, { headers: { 'content-type': type } }).formData()
      const file = new Uint8Array(await (form.get('file') as File).arrayBuffer())
      return { bytes: file, park: JSON.parse((form.get('park') as string | null) ?? '[]') }
    } catch {
      throw new AppError('invalid', 'A form needs a file named `file`, and may have `park`, a JSON array of names.')
    }
  }
}
