import { Alert } from './alert'
import type { ApiError } from './api'
import { SafeText } from './safe-text'

export function Problem({ problem, className }: { problem: ApiError | null; className?: string }) {
  if (!problem) return null
  return (
    <Alert tone="critical" className={className}>
      <SafeText block text={problem.message} />
    </Alert>
  )
}
