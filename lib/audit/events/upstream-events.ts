import { describeSummary, type Summary } from '@/lib/sources/changes/changes'

type AboutSource = { source: string }

export const upstreamEvents = {
  'upstream.attached': (e: AboutSource & { address: string; prefix: string; private: boolean }) =>
    `attached the upstream ${e.source} (${e.address}${e.private ? ', a private address' : ''})`,
  'upstream.synced': (e: Summary) => `synced ${e.source}: ${describeSummary(e)}`,
  'upstream.stale': (e: AboutSource & { failure: string | null }) =>
    `stopped serving ${e.source}, which has had no good sync for five minutes`,
  'upstream.recovered': (e: AboutSource) => `synced ${e.source} again, so its approved tools are back`,
  'upstream.headers-replaced': (e: AboutSource & { headers: string[] }) =>
    `replaced the headers of ${e.source} with ${e.headers.join(', ') || 'none'}`,
  'upstream.signed-in': (e: AboutSource) => `signed in to the upstream ${e.source}`,
  'source.removed': (e: AboutSource & { retired: number }) =>
    `removed the source ${e.source}, which retired ${e.retired} ${e.retired === 1 ? 'tool' : 'tools'}`,
}
