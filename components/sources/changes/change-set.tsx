import { Alert } from '@/components/ui/alert'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { describeActor } from '@/lib/audit/event'
import type { SourceView } from '@/lib/sources/find-sources'
import type { ReviewedChangeSet } from '@/lib/sources/review-change-set'
import { describeCounts } from '../describe-counts'
import { sourcePage } from '../paths'
import { RefusedList } from '../refused-list'
import { EditGroup } from './edit-group'
import { anchorOf } from './group-index'

type Props = { changeSet: ReviewedChangeSet; kind: SourceView['kind']; mayDecide: boolean; showAll: boolean }

export function ChangeSet({ changeSet, kind, mayDecide, showAll }: Props) {
  const { id, number, at, actor, state, groups } = changeSet
  const source = { tenant: changeSet.tenant, name: changeSet.source }
  return (
    <section aria-label="Change set" className="flex min-w-0 flex-col gap-3">
      <header>
        <h2 className="text-base font-semibold">
          Change set {number}: {describeCounts(changeSet)}
        </h2>
        <p className="text-xs text-muted">
          {kind === 'import' ? 'Imported' : 'Synced'} <RelativeTime at={at} /> by{' '}
          <SafeText text={describeActor(actor)} />
        </p>
      </header>
      {state === 'applying' && <Alert title="Still being stored">Reload the page to see the rest.</Alert>}
      {state === 'interrupted' && (
        <Alert tone="medium" title="This was cut off part way">
          {kind === 'import' ? 'Importing the file again' : 'The next sync'} does the rest.
        </Alert>
      )}
      <RefusedList refused={changeSet.refused} />
      {groups.map((group) => (
        <div key={id + anchorOf(group)} id={anchorOf(group)} className="scroll-mt-14">
          <EditGroup
            {...{ group, source, mayDecide }}
            allHref={showAll ? null : sourcePage(source, { changes: id, all: 'true' })}
          />
        </div>
      ))}
    </section>
  )
}
