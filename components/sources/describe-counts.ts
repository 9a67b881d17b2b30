import { type Changes, describeSummary } from '@/lib/sources/changes/changes'

/** "37 added, 37 changed, 43 unchanged". */
export function describeCounts({ refused, ...counts }: Changes): string {
  return describeSummary({ ...counts, refused: refused.length })
}
