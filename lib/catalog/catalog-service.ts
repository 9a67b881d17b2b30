import type { Service } from '@/lib/server/service'
import { loadIndexesUnchecked } from './index/catalog-index'

export const catalogService: Service = {
  // So that the first reader after a start or a large import seldom has to wait for it.
  jobs: [{ name: 'catalog-index', everyMs: 3000, onEveryReplica: true, run: () => loadIndexesUnchecked(() => true) }],
}
