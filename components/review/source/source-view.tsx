'use client'

import { clsx } from 'clsx'
import { CircleQuestionMark, X } from 'lucide-react'
import { memo, useEffect, useRef } from 'react'
import { countOf } from '@/components/ui/count-of'
import { reveal, SafeText } from '@/components/ui/safe-text'
import { TONES, type Tone } from '@/components/ui/tone'
import type { Evidence, Report } from '@/lib/analysis/report'
import type { SourceRow } from './lay-out-source'
import { describeEffect, gravestEffects, rowAt } from './place-evidence'

/** Positions in the source to light up. The first is scrolled into view. */
export type Lit = { line: number; column?: number }[]

const PIECE_STYLES = { keyword: 'text-keyword', literal: 'text-literal', comment: 'text-muted italic' }
const EFFECT_TONES: Record<Evidence['effect'], Tone> = {
  read: 'neutral',
  write: 'medium',
  network: 'medium',
  destroy: 'high',
  unknown: 'unknown',
}

export const SourceView = memo(function SourceView({
  rows,
  report,
  lit,
}: {
  rows: SourceRow[]
  report: Report
  lit: Lit
}) {
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => {
    const row = lit[0] && list.current?.children[rowAt(rows, lit[0])]
    // On a phone the source is below the claims, and scrolling to it unasked would hide them.
    if (row && (matchMedia('(width >= 64rem)').matches || document.activeElement?.matches('button')))
      row.scrollIntoView({ block: 'center' })
  }, [rows, lit])

  const notes = new Map<number, Evidence[]>()
  for (const item of gravestEffects([...report.effects, ...report.unknowns])) {
    const at = rowAt(rows, item)
    notes.set(at, [...(notes.get(at) ?? []), item])
  }
  const belying = Object.values(report.claims).flatMap(({ verdict, evidence }) =>
    verdict === 'contradicted' ? evidence : [],
  )
  const belyingRows = new Set(belying.map((item) => rowAt(rows, item)))
  const litRows = new Set(lit.map((position) => rowAt(rows, position)))

  return (
    <>
      {rows.some(({ column }) => column > 1) && (
        <p className="border-b px-4 py-1.5 text-xs text-muted">
          Long lines are broken at statements. The margin gives the real line and column.
        </p>
      )}
      <ol ref={list} aria-label="Handler source" className="py-2 font-mono text-[12.5px] leading-5.5 [tab-size:2]">
        {rows.map((row, at) => (
          <li
            key={`${row.line}:${row.column}`}
            className="source-row"
            data-lit={litRows.has(at) || undefined}
            data-belies={belyingRows.has(at) || undefined}
          >
            <span>{row.column > 1 ? `${row.line}:${row.column}` : row.line}</span>
            <div>
              <code style={row.indent > 0 ? { paddingLeft: `${row.indent * 2 + 4}ch` } : undefined}>
                {row.pieces.map(({ text, kind }, index) => (
                  <bdi key={index} dir="ltr" className={kind && PIECE_STYLES[kind]}>
                    {reveal(text)}
                  </bdi>
                ))}
                {row.blanks && row.blanks > 1 && (
                  <span className="font-sans text-xs text-muted">{countOf(row.blanks, 'blank line')}</span>
                )}
              </code>
              {notes.has(at) && <EffectNotes effects={notes.get(at) ?? []} belying={belying} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  )
})

function EffectNotes({ effects, belying }: { effects: Evidence[]; belying: Evidence[] }) {
  const notes = new Map<string, Tone>()
  for (const item of effects) {
    const belies = belying.some(({ line, column }) => line === item.line && column === item.column)
    notes.set(describeEffect(item), belies && item.effect !== 'unknown' ? 'critical' : EFFECT_TONES[item.effect])
  }
  return (
    <span className="ml-auto flex flex-wrap justify-end gap-1 py-px font-sans text-xs">
      {[...notes].map(([text, tone]) => (
        <span
          key={text}
          className={clsx('flex items-center gap-1 rounded border px-1.5 py-px font-medium', TONES[tone])}
        >
          {tone === 'critical' && <X aria-label="Contradicts a claim:" className="size-3 shrink-0" />}
          {tone === 'unknown' && <CircleQuestionMark className="size-3 shrink-0" />}
          <SafeText text={text} />
        </span>
      ))}
    </span>
  )
}
