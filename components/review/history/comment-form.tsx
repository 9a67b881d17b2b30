'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { Textarea } from '@/components/ui/textarea'
import { useFormAction } from '@/components/ui/use-action'
import type { Screen } from '../load-screen'

export function CommentForm({ screen: { tool, shown }, reload }: { screen: Screen; reload: () => Promise<void> }) {
  const { onSubmit, pending, problem } = useFormAction(
    async (data, form) => {
      await api('POST', `/api/v1/tools/${tool.id}/comments`, { hash: shown.hash, text: data.get('text') })
      form.reset()
      await reload()
    },
    { refresh: false },
  )
  return (
    <form onSubmit={onSubmit} className="flex flex-wrap items-end gap-2">
      <Textarea
        name="text"
        required
        rows={2}
        aria-label="Comment"
        placeholder={`Comment on revision ${shown.number}`}
        className="flex-1"
      />
      <Button type="submit" pending={pending}>
        Comment
      </Button>
      <Problem problem={problem} className="basis-full" />
    </form>
  )
}
