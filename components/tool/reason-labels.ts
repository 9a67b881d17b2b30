import type { Reason } from '@/lib/catalog/tool-state'

export const REASON_LABELS: Record<Reason, string> = {
  new: 'New',
  changed: 'Changed',
  restored: 'Restored',
  breach: 'Breach',
  expired: 'Expired',
  rejudged: 'Judged again',
  policy: 'Policy changed',
  refused: 'Update refused',
  tampered: 'Tampered with',
}
