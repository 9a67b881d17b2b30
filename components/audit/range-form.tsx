'use client'

import { useEffect, useState } from 'react'
import { type ApiError, api, asApiError } from '@/components/ui/api'
import { Button, buttonClass } from '@/components/ui/button'
import { DialogActions } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Problem } from '@/components/ui/problem'
import { Select } from '@/components/ui/select'
import type { Checkpoint } from '@/lib/audit/checkpoints/checkpoint'
import { addressOf } from './audit-query'
import { chainApi } from './chain-names'

type Page = { items: Checkpoint[]; nextCursor: number | null }

export function RangeForm({ chain }: { chain: string }) {
  const [cursor, setCursor] = useState<string>()
  const [pages, setPages] = useState<Record<string, Page>>({})
  const [problem, setProblem] = useState<ApiError | null>(null)
  const [range, setRange] = useState({ from: '', to: '' })
  useEffect(() => {
    api<Page>('GET', addressOf(chainApi(chain, 'checkpoints'), { cursor })).then(
      (page) => setPages((earlier) => ({ ...earlier, [cursor ?? '']: page })),
      (error) => setProblem(asApiError(error)),
    )
  }, [chain, cursor])

  const checkpoints = Object.values(pages)
    .flatMap(({ items }) => items)
    .sort((a, b) => b.size - a.size)
  const older = pages[cursor ?? '']?.nextCursor
  const bound = (name: 'from' | 'to', label: string, open: string, fits: (size: number) => boolean) => (
    <Field label={label}>
      <Select value={range[name]} onChange={({ target }) => setRange({ ...range, [name]: target.value })}>
        <option value="">{open}</option>
        {checkpoints
          .filter(({ size }) => fits(size))
          .map(({ size, at }) => (
            <option key={size} value={size}>
              Event {size}, signed {at.slice(0, 16).replace('T', ' ')}
            </option>
          ))}
      </Select>
    </Field>
  )
  return (
    <div className="flex flex-col gap-3">
      {bound('from', 'After', 'The start of the log', (size) => !range.to || size < Number(range.to))}
      {bound('to', 'Through', 'Now', (size) => !range.from || size > Number(range.from))}
      <Problem problem={problem} />
      <DialogActions>
        {older ? <Button onClick={() => setCursor(String(older))}>List older checkpoints</Button> : null}
        <a href={addressOf(chainApi(chain, 'export'), range)} download className={buttonClass({ variant: 'primary' })}>
          Export
        </a>
      </DialogActions>
    </div>
  )
}
