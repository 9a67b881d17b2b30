import { buttonClass } from '@/components/ui/button'
import { AppError } from '@/lib/runtime/app-error'
import { EntryCard } from './entry-card'

export function DeadEnd({ title, reason }: { title: string; reason: string }) {
  return (
    <EntryCard title={title} lead={reason}>
      <a href="/" className={buttonClass()}>
        Go to Countersign
      </a>
    </EntryCard>
  )
}

/** For `.catch`: a refusal becomes its message, and any other failure stays one. */
export function reasonOf(error: unknown): string {
  if (error instanceof AppError) return error.message
  throw error
}
