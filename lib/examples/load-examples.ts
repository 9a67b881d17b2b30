import { type Actor, ALL_TENANTS, system } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { createTool } from '@/lib/catalog/create-tool'
import { findTools } from '@/lib/catalog/find-tools'
import { patchTool } from '@/lib/catalog/patch-tool'
import { retireTool } from '@/lib/catalog/retire-tool'
import { seedDocuments } from '@/lib/documents/seed-documents'
import { decideTool } from '@/lib/review/decide-tool'
import { AppError } from '@/lib/runtime/app-error'
import { importFile } from '@/lib/sources/imports/import-file'
import { createTenant } from '@/lib/tenants/create-tenant'
import { creationArgumentsOf, type ExampleTenant, type ExampleTool, type Step } from './example'
import { billing } from './tenants/billing'
import { library } from './tenants/library'
import { support } from './tenants/support'

export const EXAMPLE_TENANTS = [billing, support, library]

// Not the admin who asked, who would then be their author and unable to approve them.
const EXAMPLES = system('examples')

/** Makes each example tenant whose slug is free. A tenant that exists is left as it is, whoever made it. */
export async function loadExamples(actor: Actor): Promise<{ loaded: string[]; skipped: string[] }> {
  authorize(actor, 'administer', ALL_TENANTS)
  const [loaded, skipped]: [string[], string[]] = [[], []]
  for (const example of EXAMPLE_TENANTS) {
    if (await claimSlug(example)) {
      await fill(example)
      loaded.push(example.slug)
    } else skipped.push(example.slug)
  }
  return { loaded, skipped }
}

async function claimSlug({ slug, name }: ExampleTenant): Promise<boolean> {
  try {
    await createTenant(EXAMPLES, { slug, name })
    return true
  } catch (error) {
    if (error instanceof AppError && error.code === 'name_taken') return false
    throw error
  }
}

async function fill({ slug, documents, tools, imported }: ExampleTenant): Promise<void> {
  await change(EXAMPLES, slug, async (current) => {
    await seedDocuments(current, documents)
    const count = Object.values(documents).flat().length
    current.record({ type: 'examples.seeded', documents: count, collections: Object.keys(documents) })
  })
  for (const example of tools) {
    await live(await createTool(EXAMPLES, slug, creationArgumentsOf(example)), example.history ?? [], example)
  }
  if (!imported) return
  const { source, history } = imported
  await importFile(EXAMPLES, slug, { source }, async () => ({ bytes: Buffer.from(JSON.stringify(imported.tools)) }))
  const { items } = await findTools(EXAMPLES, { tenant: slug, source })
  for (const tool of items) await live(tool, history[tool.name] ?? [])
}

async function live({ id, hash: first }: { id: string; hash: string }, history: Step[], example?: ExampleTool) {
  let hash = first
  for (const step of history) {
    if ('decision' in step) await decideTool(EXAMPLES, id, { hash, ...step })
    else if ('retire' in step) await retireTool(EXAMPLES, id, { anchor: hash })
    else if (example) {
      const patch = creationArgumentsOf({ ...example, ...step.patch })
      hash = (await patchTool(EXAMPLES, id, { anchor: hash, ...patch })).hash
    }
  }
}
