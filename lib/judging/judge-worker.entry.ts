import { judge } from '@/lib/analysis/judge'
import type { Report } from '@/lib/analysis/report'
import type { Case } from './judge-each'

export default function judgeCases(cases: Case[]): Report[] {
  return cases.map(({ definition, servedName }) => judge(definition, servedName))
}
