import { SearchX } from 'lucide-react'
import Link from 'next/link'
import { buttonClass } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { TabTitle } from '@/components/ui/tab-title'

export default function NotFound() {
  return (
    <>
      <TabTitle name="Not found" />
      <EmptyState
        icon={<SearchX />}
        title="Not found"
        actions={
          <Link href="/" prefetch={false} className={buttonClass()}>
            Go to the queue
          </Link>
        }
      >
        Nothing is at this address, or your roles do not let you see it. An admin can add you to its tenant.
      </EmptyState>
    </>
  )
}
