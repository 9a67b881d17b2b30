import Link from 'next/link'
import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { formatCount } from '@/components/ui/count-of'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import type { Query } from '@/lib/api/route'
import type { SourceView } from '@/lib/sources/find-sources'
import { catalogOf, WAITING } from './paths'

export function SourceFacts({ source }: { source: SourceView }) {
  const { counts, upstream, syncedAt } = source
  const count = (label: string, value: number, query: Query) => (
    <Fact label={label}>
      <Link href={catalogOf(source, query)} prefetch={false} className="link font-medium tabular-nums">
        {formatCount(value)}
      </Link>
    </Fact>
  )
  const signIn = upstream && [...(upstream.oauth ? ['OAuth'] : []), ...upstream.headers].join(', ')
  return (
    <Card>
      <dl className="flex flex-wrap gap-x-8 gap-y-3">
        {count('Waiting', counts.waiting, WAITING)}
        {count('Approved', counts.approved, { status: 'approved' })}
        {count('Parked', counts.parked, { status: 'parked' })}
        {count('All tools', counts.tools, {})}
        <Fact label={upstream ? 'Last good sync' : 'Last change'}>
          {syncedAt ? <RelativeTime at={syncedAt} /> : 'Never'}
        </Fact>
        {upstream && (
          <>
            <Fact label={upstream.fromFile ? 'In the servers file' : upstream.private ? 'Private address' : 'Address'}>
              <SafeText text={upstream.address} className="font-mono" />
            </Fact>
            {upstream.protocol && <Fact label="Protocol">{upstream.protocol}</Fact>}
            <Fact label="Prefix">{upstream.prefix ? <code>{upstream.prefix}</code> : 'None'}</Fact>
            {signIn && <Fact label="Signs in with">{signIn}</Fact>}
          </>
        )}
      </dl>
    </Card>
  )
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="wrap-anywhere">{children}</dd>
    </div>
  )
}
