'use client'

import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { Alert } from '@/components/ui/alert'
import { Button } from '@/components/ui/button'
import { countOf, formatCount } from '@/components/ui/count-of'
import { DialogActions } from '@/components/ui/dialog'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import { withQuery } from '@/components/ui/with-query'
import type { Changes } from '@/lib/sources/changes/changes'
import { describeCounts } from '../describe-counts'
import { sourcePage } from '../paths'
import { RefusedList } from '../refused-list'
import type { Previewed } from './choose-file'
import { PreviewList } from './preview-list'
import { upload } from './upload'
import { UploadProgress } from './upload-progress'

type Props = Previewed & { mayPark: boolean; onClose: () => void }

const MOST_NAMED = 20

export function PickTools({ source, bytes, preview, mayPark, onClose }: Props) {
  const router = useRouter()
  const [parked, setParked] = useState<ReadonlySet<string>>(new Set())
  const [share, setShare] = useState(0)
  const { added, changed, removed, removedNames } = preview

  const { run, pending, problem } = useAction(async () => {
    const form = new FormData()
    form.set('file', bytes)
    form.set('park', JSON.stringify([...parked]))
    const path = withQuery(`/api/v1/tenants/${source.tenant}/imports`, { source: source.name })
    toast(`Imported: ${describeCounts(await upload<Changes>(path, form, setShare))}`)
    router.push(sourcePage(source))
    onClose()
  })

  return (
    <div className="flex flex-col gap-3">
      {removed > 0 && (
        <Alert tone="medium" title={`${countOf(removed, 'tool')} would be retired, since the file leaves them out`}>
          <SafeText text={removedNames.slice(0, MOST_NAMED).join(', ')} className="font-mono text-xs" />
          {removed > MOST_NAMED && ` and ${formatCount(removed - MOST_NAMED)} more`}
        </Alert>
      )}
      <RefusedList refused={preview.refused} />
      {added + changed > 0 && (
        <PreviewList tools={preview.tools} parked={parked} onParked={mayPark ? setParked : undefined} />
      )}
      {pending && <UploadProgress share={share} after="Storing the tools…" />}
      <Problem problem={problem} />
      <DialogActions>
        <p role="status" className="mr-auto self-center text-muted tabular-nums max-sm:basis-full">
          {formatCount(added + changed - parked.size)} to review
          {parked.size > 0 && `, ${formatCount(parked.size)} to park`}
        </p>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" pending={pending} onClick={() => run()}>
          Import
        </Button>
      </DialogActions>
    </div>
  )
}
