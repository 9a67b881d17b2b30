'use client'

import { OctagonAlert } from 'lucide-react'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'

export default function ErrorScreen({ error }: { error: Error & { digest?: string } }) {
  return (
    <>
      <TabTitle name="Error" />
      <EmptyState
        icon={<OctagonAlert />}
        title="This screen could not be loaded"
        actions={<Button onClick={() => location.reload()}>Try again</Button>}
      >
        {error.digest ? `The server’s log has the cause, under the digest ${error.digest}.` : error.message}
      </EmptyState>
    </>
  )
}
