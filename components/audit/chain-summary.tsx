import { Download, KeyRound } from 'lucide-react'
import Link from 'next/link'
import { buttonClass } from '@/components/ui/button'
import { countOf, formatCount } from '@/components/ui/count-of'
import type { ChainState } from '@/lib/audit/watch/find-chain-states'
import { chainApi } from './chain-names'
import { ChainStatus } from './chain-status'

/** The state of the logs whose events are on screen, taken together. */
export function ChainSummary({ states }: { states: ChainState[] }) {
  const sum = (of: (state: ChainState) => number) => states.reduce((total, state) => total + of(state), 0)
  const only = states.length === 1 ? states[0] : undefined
  const uncovered = sum((state) => state.uncovered)
  const oldestCheck = states.map(({ verifiedAt }) => verifiedAt ?? '').sort()[0] || null
  const small = buttonClass({ size: 'sm' })
  return (
    <section aria-label="State of the log" className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <ChainStatus alarmed={states.some(({ alarms }) => alarms.length > 0)} verifiedAt={oldestCheck} />
      <p className="text-muted">
        {countOf(
          sum(({ size, prunedThrough }) => size - prunedThrough),
          'event',
        )}
        {!only && ` in ${countOf(states.length, 'log')}`}.{' '}
        {uncovered === 0
          ? 'Signed checkpoints cover them all.'
          : `${formatCount(uncovered)} not yet covered by a checkpoint.`}
      </p>
      <div className="flex gap-2 sm:ml-auto">
        {only ? (
          <a href={chainApi(only.chain, 'export')} download className={small}>
            <Download /> Export
          </a>
        ) : (
          <Link href="/audit/logs" prefetch={false} className={small}>
            <Download /> Export…
          </Link>
        )}
        <a href="/api/v1/audit/public-key" download className={small}>
          <KeyRound /> Public key
        </a>
      </div>
    </section>
  )
}
