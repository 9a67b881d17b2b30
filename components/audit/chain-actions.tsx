'use client'

import { Download } from 'lucide-react'
import { useState } from 'react'
import { api } from '@/components/ui/api'
import { Button, buttonClass } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { chainApi, chainLabel } from './chain-names'
import { PruneForm } from './prune-form'
import { RangeForm } from './range-form'

export function ChainActions({ chain, administers }: { chain: string; administers: boolean }) {
  const [dialog, setDialog] = useState<'range' | 'prune' | null>(null)
  const close = () => setDialog(null)
  const verify = useAction(async () => {
    const { intact } = await api<{ intact: boolean }>('POST', chainApi(chain, 'verify'))
    toast(`${chainLabel(chain)} ${intact ? 'checks out' : 'does not check out'}.`)
  })
  return (
    <div className="flex flex-col items-end gap-1">
      <div className="flex gap-1">
        <a href={chainApi(chain, 'export')} download className={buttonClass({ size: 'sm' })}>
          <Download /> Export
        </a>
        <Button size="sm" variant="ghost" onClick={() => setDialog('range')}>
          Export a range…
        </Button>
        {administers && (
          <>
            <Button size="sm" variant="ghost" pending={verify.pending} onClick={() => verify.run()}>
              Verify now
            </Button>
            <Button size="sm" variant="ghost" onClick={() => setDialog('prune')}>
              Prune…
            </Button>
          </>
        )}
      </div>
      <Problem problem={verify.problem} />
      <Dialog
        open={dialog === 'range'}
        onClose={close}
        title={`Export part of ${chainLabel(chain)}`}
        description="From one signed checkpoint to another. Times are in UTC."
      >
        <RangeForm chain={chain} />
      </Dialog>
      <Dialog
        open={dialog === 'prune'}
        onClose={close}
        title={`Prune ${chainLabel(chain)}`}
        description="Removes the events of an export from the database for good, but for decisions on tools. Verify the export first, and keep it safe: it will be the only copy."
      >
        <PruneForm chain={chain} onDone={close} />
      </Dialog>
    </div>
  )
}
