import { KeyRound } from 'lucide-react'
import Link from 'next/link'
import { ChainActions } from '@/components/audit/chain-actions'
import { chainLabel } from '@/components/audit/chain-names'
import { ChainStatus } from '@/components/audit/chain-status'
import { RotateKeyButton } from '@/components/audit/rotate-key-button'
import { UtcTime } from '@/components/audit/utc-time'
import { orNotFound } from '@/components/shell/or-not-found'
import { Alert } from '@/components/ui/alert'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { formatCount } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import { TabTitle } from '@/components/ui/tab-title'
import { Table } from '@/components/ui/table'
import { requirePerson } from '@/lib/access/require-person'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { canOnChain } from '@/lib/audit/chain-access'
import { findAlarms } from '@/lib/audit/watch/find-alarms'
import { findChainStates } from '@/lib/audit/watch/find-chain-states'

export default async function LogsPage() {
  const person = await requirePerson()
  const [states, alarms] = [await orNotFound(findChainStates(person)), await findAlarms(person)]
  return (
    <>
      <TabTitle name="Logs and exports" />
      {alarms.map(({ chain, kind, detail, raisedAt }) => (
        <Alert
          key={`${chain} ${kind}`}
          tone="critical"
          title={
            <>
              {chainLabel(chain)}, since <UtcTime at={raisedAt} /> UTC
            </>
          }
        >
          <SafeText text={detail} /> Keep an export as evidence, and find out who can write to the database. The alarm
          stands until an admin verifies this log and it checks out.
        </Alert>
      ))}
      <Card
        title="Check an export without trusting this server"
        actions={
          <>
            {canOnChain(person, 'administer', INSTANCE_CHAIN) && <RotateKeyButton />}
            <a href="/api/v1/audit/public-key" download className={buttonClass({ size: 'sm' })}>
              <KeyRound /> Public key
            </a>
          </>
        }
      >
        <code className="font-mono text-xs wrap-anywhere">countersign verify EXPORT.jsonl --key countersign.pem</code>
        <p className="mt-1 text-muted">
          It runs offline, and names the first event that was changed, dropped, moved or added.
        </p>
      </Card>
      <Card flush>
        <Table label="Logs">
          <thead>
            <tr>
              <th>Log</th>
              <th>State</th>
              <th className="text-right">Events</th>
              <th className="text-right">Pruned</th>
              <th className="text-right">Not yet signed</th>
              <th>
                <span className="sr-only">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {states.map(({ chain, size, prunedThrough, uncovered, verifiedAt, alarms }) => (
              <tr key={chain}>
                <td className="whitespace-nowrap">
                  <Link href={`/audit?tenant=${chain}`} prefetch={false} data-row className="link font-medium">
                    {chainLabel(chain)}
                  </Link>
                </td>
                <td>
                  <ChainStatus alarmed={alarms.length > 0} verifiedAt={verifiedAt} />
                </td>
                <td className="text-right tabular-nums">{formatCount(size - prunedThrough)}</td>
                <td className="text-right tabular-nums">{formatCount(prunedThrough)}</td>
                <td className="text-right tabular-nums">{formatCount(uncovered)}</td>
                <td>
                  <ChainActions chain={chain} administers={canOnChain(person, 'administer', chain)} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </>
  )
}
