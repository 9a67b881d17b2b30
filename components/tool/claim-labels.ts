import type { ClaimName } from '@/lib/definition/definition'

export const CLAIM_LABELS: Record<ClaimName, string> = {
  readOnlyHint: 'Read-only',
  destructiveHint: 'Destructive',
  openWorldHint: 'Open world',
}
