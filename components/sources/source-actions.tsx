'use client'

import { Ellipsis, KeyRound, LogIn, Pause, Play, RefreshCw, Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ReasonDialog } from '@/components/review/judge/reason-dialog'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Menu, MenuItem } from '@/components/ui/menu'
import { Problem } from '@/components/ui/problem'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { Changes } from '@/lib/sources/changes/changes'
import type { SourceView } from '@/lib/sources/find-sources'
import { describeCounts } from './describe-counts'
import { sourcePage, upstreamApi } from './paths'
import { RemoveSource } from './remove-source'
import { ReplaceHeaders } from './replace-headers'

type Props = { source: SourceView; may: Record<'sync' | 'suspend' | 'administer', boolean> }

export function SourceActions({ source, may }: Props) {
  const { tenant, name, upstream, health } = source
  const router = useRouter()
  const [asked, setAsked] = useState<'suspend' | 'resume' | 'headers' | 'remove' | null>(null)
  const close = () => setAsked(null)

  const sync = useAction(async () => {
    // A failure is stored as the source's health, which the refreshed page shows.
    const changes = await api<Changes>('POST', upstreamApi(source, 'sync')).catch((error) => error as Error)
    toast(changes instanceof Error ? changes.message : `Synced: ${describeCounts(changes)}`)
    router.replace(sourcePage(source))
  })
  const signIn = useAction(
    async () =>
      location.assign(
        (await api<{ authorizationUrl: string }>('POST', upstreamApi(source, 'sign-in'))).authorizationUrl,
      ),
    { refresh: false },
  )
  const [dismissed, dismiss] = useState<unknown>(null)
  const suspended = health === 'suspended'

  return (
    <>
      {health === 'signed-out' && may.administer && (
        <Button variant="primary" pending={signIn.pending} onClick={() => signIn.run()}>
          <LogIn /> Sign in
        </Button>
      )}
      {upstream && may.sync && (
        <Button pending={sync.pending} onClick={() => sync.run()}>
          {!sync.pending && <RefreshCw />} Sync now
        </Button>
      )}
      {may.suspend && (
        <Button onClick={() => setAsked(suspended ? 'resume' : 'suspend')}>
          {suspended ? <Play /> : <Pause />} {suspended ? 'Resume' : 'Suspend'}
        </Button>
      )}
      {may.administer && (
        <Menu
          trigger={
            <Button size="icon" aria-label="More actions">
              <Ellipsis />
            </Button>
          }
        >
          {upstream?.oauth && (
            <MenuItem onSelect={() => signIn.run()}>
              <LogIn /> Sign in again
            </MenuItem>
          )}
          {upstream && !upstream.fromFile && (
            <MenuItem onSelect={() => setAsked('headers')}>
              <KeyRound /> Replace headers
            </MenuItem>
          )}
          <MenuItem onSelect={() => setAsked('remove')}>
            <Trash2 /> Remove
          </MenuItem>
        </Menu>
      )}

      {(asked === 'suspend' || asked === 'resume') && (
        <ReasonDialog
          reasonOptional
          {...SWITCHES[asked]}
          title={`${SWITCHES[asked].verb} ${name}`}
          path={`/api/v1/tenants/${tenant}/sources/${name}/${asked}`}
          reload={async () => router.refresh()}
          onClose={close}
        />
      )}
      {asked === 'headers' && <ReplaceHeaders source={source} onClose={close} />}
      {asked === 'remove' && <RemoveSource source={source} onClose={close} />}
      <Dialog
        open={signIn.problem !== null && signIn.problem !== dismissed}
        onClose={() => dismiss(signIn.problem)}
        title="The sign-in could not begin"
      >
        <Problem problem={signIn.problem} />
      </Dialog>
    </>
  )
}

const SWITCHES = {
  suspend: { verb: 'Suspend', description: 'Calls to all of its tools are refused at once. Approvals are kept.' },
  resume: { verb: 'Resume', description: 'Agents can call its approved tools again.' },
}
