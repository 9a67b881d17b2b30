import Link from 'next/link'
import { Alert } from '@/components/ui/alert'
import { buttonClass } from '@/components/ui/button'
import { countOf } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import type { SourceView } from '@/lib/sources/find-sources'
import { catalogOf } from './paths'

const NOTICES = {
  suspended: {
    tone: 'critical',
    title: 'Suspended',
    text: 'None of its tools can be called. Approvals are kept, and resuming brings them back.',
  },
  'signed-out': {
    tone: 'medium',
    title: 'Waiting for a sign-in',
    text: 'Its tools cannot be synced or called until an admin signs in to it.',
  },
  stale: {
    tone: 'high',
    title: 'Not serving: no good sync for five minutes',
    text: 'It is tried every minute, and its approved tools come back by themselves.',
  },
  failing: {
    tone: 'medium',
    title: 'The last sync failed',
    text: 'It is tried every minute. After five minutes without a good sync, its tools stop being served.',
  },
} as const

export function SourceNotices({ source }: { source: SourceView }) {
  const { health, upstream, counts } = source
  const notice = health !== 'ok' && NOTICES[health]
  return (
    <>
      {notice && (
        <Alert tone={notice.tone} title={notice.title}>
          {upstream?.failure && <SafeText block text={upstream.failure} />}
          {notice.text}
        </Alert>
      )}
      {counts.held > 0 && (
        <Alert
          tone="medium"
          title={`${countOf(counts.held, 'tool')} held: the name is taken`}
          actions={
            <Link
              href={catalogOf(source, { finding: 'name-collision' })}
              prefetch={false}
              className={buttonClass({ size: 'sm' })}
            >
              Show
            </Link>
          }
        >
          A held tool is not served. Free its name, or remove this server and add it with another prefix.
        </Alert>
      )}
    </>
  )
}
