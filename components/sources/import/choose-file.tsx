'use client'

import { FileText } from 'lucide-react'
import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { useFormAction } from '@/components/ui/use-action'
import { withQuery } from '@/components/ui/with-query'
import { formatBytes, LIMITS } from '@/lib/definition/limits'
import type { Preview } from '@/lib/sources/changes/preview-listing'
import type { Named } from '../paths'
import { suggestName } from '../suggest-name'
import { TenantField } from '../tenant-field'
import { upload } from './upload'
import { UploadProgress } from './upload-progress'

export type Previewed = { source: Named; bytes: Blob; preview: Preview }

type Props = {
  tenants: string[]
  into: string | undefined
  file: File | undefined
  onFile: (file: File | undefined) => void
  onPreviewed: (previewed: Previewed) => void
  onCancel: () => void
}

export function ChooseFile({ tenants, into, file, onFile, onPreviewed, onCancel }: Props) {
  const [typedName, setName] = useState(into)
  const [share, setShare] = useState(0)
  const name = typedName ?? suggestName(file?.name.replace(/^\./, '').split('.')[0] ?? '')

  const { onSubmit, pending, problem } = useFormAction(
    async (form) => {
      if (!file) return
      if (file.size > LIMITS.importBytes)
        throw new Error(`The file is larger than the limit of ${formatBytes(LIMITS.importBytes)}.`)
      // A copy, so that what is imported is what was previewed.
      const bytes = new Blob([await file.arrayBuffer()])
      const source = { tenant: String(form.get('tenant')), name: name.trim() }
      const path = withQuery(`/api/v1/tenants/${source.tenant}/imports/preview`, { source: source.name })
      onPreviewed({ source, bytes, preview: await upload<Preview>(path, bytes, setShare) })
    },
    { refresh: false },
  )

  return (
    <form onSubmit={onSubmit} autoComplete="off" className="flex flex-col gap-3">
      <label className="flex cursor-pointer flex-col items-center gap-1 rounded-lg border border-dashed border-line-strong px-4 py-6 text-center outline-ink hover:bg-subtle has-focus-visible:outline-2">
        <FileText className="size-5 text-muted" />
        <SafeText text={file?.name ?? 'Choose a file, or drop one here'} className="font-medium" />
        <input
          type="file"
          aria-label="File"
          className="sr-only"
          onChange={(event) => onFile(event.target.files?.[0])}
        />
      </label>
      <TenantField tenants={tenants} />
      {into === undefined && (
        <Field label="Source" hint="Under the name of an earlier import, the file is compared with that one.">
          <Input required value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
      )}
      {pending && <UploadProgress share={share} after="Checking the tools…" />}
      <Problem problem={problem} />
      <DialogActions>
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary" disabled={!file} pending={pending}>
          Preview
        </Button>
      </DialogActions>
    </form>
  )
}
