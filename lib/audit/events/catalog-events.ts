import { type AboutTool, short } from './event-parts'

// `direct` is true for a creation or patch, and false for one of the tools of an import or sync.
export const catalogEvents = {
  'tenant.created': (e: { slug: string; name: string }) => `created the tenant ${e.slug}`,
  'tool.created': (e: AboutTool & { source: string | null; direct: boolean; status: string }) =>
    `created ${e.tool} (${short(e.revisionHash)})${e.source ? ` from ${e.source}` : ''}; it is ${e.status}`,
  'tool.revised': (
    e: AboutTool & {
      source: string | null
      direct: boolean
      status: string
      previousHash: string
      previousLiveHash: string | null
      liveHash: string | null
    },
  ) =>
    `changed ${e.tool} from ${short(e.previousHash)} to ${short(e.revisionHash)}; it is ${e.status}` +
    (e.liveHash && e.liveHash !== e.revisionHash ? `, and ${short(e.liveHash)} stays live` : ''),
  'tool.retired': (e: AboutTool & { source: string | null; previousLiveHash: string | null }) => `retired ${e.tool}`,
  'tool.quarantined': (e: AboutTool & { reason: string; detail: string }) =>
    `sent ${e.tool} back to quarantine: ${e.detail}`,
}
