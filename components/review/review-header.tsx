'use client'

import { ChevronDown, ChevronUp, Pause } from 'lucide-react'
import Link from 'next/link'
import { useState } from 'react'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { StatusBadge } from '@/components/tool/status-badge'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { countOf, formatCount } from '@/components/ui/count-of'
import { Dialog } from '@/components/ui/dialog'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { withQuery } from '@/components/ui/with-query'
import { authorName } from './author-name'
import { ToolActions } from './judge/tool-actions'
import type { Screen } from './load-screen'
import { Notices } from './notices'
import type { Triage } from './triage/use-triage'

export function ReviewHeader({ screen, triage }: { screen: Screen; triage: Triage }) {
  const { tool, shown, rows } = screen
  const { name, title, description } = shown.definition
  const newest = shown.hash === tool.hash
  const { position } = triage

  return (
    <header className="flex shrink-0 flex-col gap-1.5 border-b px-4 py-3 sm:px-6">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 text-base">
          <Link
            href={withQuery('/tools', { tenant: tool.tenant })}
            prefetch={false}
            className="text-muted hover:underline"
          >
            {tool.tenant}
          </Link>
          <span className="px-1.5 text-muted">/</span>
          <h1 className="inline font-mono text-[15px] font-semibold">
            <SafeText text={name} />
          </h1>
        </div>
        <div className="flex items-center gap-1.5">
          {newest ? <StatusBadge status={tool.status} /> : <Badge tone="unknown">Earlier revision</Badge>}
          <RadiusBadge radius={newest ? tool.radius : shown.report.radius} />
          {tool.suspendedBy && (
            <Badge>
              <Pause /> Suspended
            </Badge>
          )}
        </div>
        <p className="text-xs text-muted">
          Revision {shown.number} · <code title={shown.hash}>{shown.hash.slice(0, 8)}</code> ·{' '}
          <SafeText text={authorName(shown.author, tool.source)} />, <RelativeTime at={shown.createdAt} />
        </p>
        <div className="ml-auto flex items-center gap-1">
          {position && (
            <>
              <Link
                href={triage.listHref}
                prefetch={false}
                title="Up to the list (u)"
                className="px-1 text-muted tabular-nums hover:underline"
              >
                {formatCount(position.number)} of {formatCount(position.total)}
              </Link>
              <Button
                size="icon"
                aria-label="Previous tool"
                title="Previous tool (k)"
                disabled={position.number === 1}
                onClick={() => triage.step(-1)}
              >
                <ChevronUp />
              </Button>
              <Button
                size="icon"
                aria-label="Next tool"
                title="Next tool (j)"
                disabled={position.number === position.total}
                onClick={() => triage.step(1)}
              >
                <ChevronDown />
              </Button>
            </>
          )}
          {newest && <ToolActions screen={screen} reload={triage.reload} />}
        </div>
      </div>
      {rows ? (
        <Description text={[title, description || 'It has no description.'].filter(Boolean).join(' · ')} />
      ) : (
        <SafeText text={shown.report.title ?? shown.report.summary ?? 'It has no description.'} className="truncate" />
      )}
      <Notices screen={screen} />
    </header>
  )
}

const SHORT = /^.{0,400}(?:\n.{0,160}){0,2}/

/** A description is a message to the agent, so whatever part of it is left out is announced. */
function Description({ text }: { text: string }) {
  const [open, setOpen] = useState(false)
  const start = SHORT.exec(text)?.[0] ?? ''
  const rest = text.trimEnd().length - start.length
  return (
    <div className="max-w-[150ch]">
      <SafeText block text={rest > 0 ? `${start}…` : start} />
      {rest > 0 && (
        <>
          <Button size="sm" className="mt-1" onClick={() => setOpen(true)}>
            Read {countOf(rest, 'more character')}
          </Button>
          <Dialog wide open={open} onClose={() => setOpen(false)} title="Title and description">
            <SafeText block text={text} />
          </Dialog>
        </>
      )}
    </div>
  )
}
