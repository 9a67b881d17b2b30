import { describeSummary, type Summary } from '@/lib/sources/changes/changes'
import type { AboutTool } from './event-parts'

export const importEvents = {
  'source.imported': (e: Summary & { sha256: string }) => `imported a file into ${e.source}: ${describeSummary(e)}`,
  'tool.named': (e: AboutTool & { servedName: string | null }) =>
    e.servedName ? `gave ${e.tool} the served name ${e.servedName}` : `held ${e.tool}, whose name another tool has`,
}
