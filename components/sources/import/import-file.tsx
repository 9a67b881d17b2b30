'use client'

import { Upload } from 'lucide-react'
import { useCallback, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { describeCounts } from '../describe-counts'
import { ChooseFile, type Previewed } from './choose-file'
import { PickTools } from './pick-tools'
import { useDroppedFile } from './use-dropped-file'

/** `reviewing` holds the tenants in which this person may park tools. `into` fixes the source. */
type Props = { tenants: string[]; reviewing: string[]; into?: string }

export function ImportFile({ tenants, reviewing, into }: Props) {
  const [open, setOpen] = useState(false)
  const [file, setFile] = useState<File>()
  const [previewed, setPreviewed] = useState<Previewed>()
  const begin = useCallback((given?: File) => {
    setFile(given)
    setPreviewed(undefined)
    setOpen(true)
  }, [])
  const dragging = useDroppedFile(begin)
  const close = () => setOpen(false)

  return (
    <>
      <Button onClick={() => begin()}>
        <Upload /> {into ? 'Import a newer file' : 'Import a file'}
      </Button>
      {dragging && (
        <div className="pointer-events-none fixed inset-3 z-50 grid place-items-center rounded-xl border-2 border-dashed border-ink bg-canvas/90 text-base font-semibold">
          Drop the file to preview it
        </div>
      )}
      <Dialog
        open={open}
        wide={previewed !== undefined}
        onClose={close}
        title={previewed ? `Import into ${previewed.source.tenant} / ${previewed.source.name}` : 'Import a file'}
        description={
          previewed
            ? `Preview: ${describeCounts(previewed.preview)}. Nothing is stored yet.`
            : 'A tools/list result, a manifest or JSON Lines. You see what it would change before anything is stored.'
        }
      >
        {previewed ? (
          <PickTools {...previewed} mayPark={reviewing.includes(previewed.source.tenant)} onClose={close} />
        ) : (
          <ChooseFile {...{ tenants, into, file }} onFile={setFile} onPreviewed={setPreviewed} onCancel={close} />
        )}
      </Dialog>
    </>
  )
}
