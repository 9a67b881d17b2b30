'use client'

import { useMemo, useState } from 'react'
import { RadiusBadge } from '@/components/tool/radius-badge'
import { FindingsBadge } from '@/components/tool/tool-flags'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/checkbox'
import { formatCount } from '@/components/ui/count-of'
import { Input } from '@/components/ui/input'
import { SafeText } from '@/components/ui/safe-text'
import { Select } from '@/components/ui/select'
import { RADII } from '@/lib/definition/radius'
import type { PreviewTool } from '@/lib/sources/changes/preview-listing'

/** Without `onParked`, it only shows. */
type Props = { tools: PreviewTool[]; parked: ReadonlySet<string>; onParked?: (parked: Set<string>) => void }

const STEP = 60

/** The new and changed tools of a file. Ticking acts on every match, though only the first are drawn. */
export function PreviewList({ tools, parked, onParked }: Props) {
  const [{ words, radius }, setFilter] = useState({ words: '', radius: '' })
  const [drawn, setDrawn] = useState(STEP)
  const searchable = useMemo(
    () =>
      tools
        .filter(({ outcome }) => outcome !== 'unchanged')
        .map((tool) => ({ tool, text: [tool.name, tool.title, tool.summary].join(' ').toLowerCase() })),
    [tools],
  )
  const terms = words.toLowerCase().split(/\s+/)
  const matches = searchable.flatMap(({ tool, text }) =>
    (!radius || tool.radius === radius) && terms.every((term) => text.includes(term)) ? [tool] : [],
  )
  const parkable = matches.filter(({ outcome }) => outcome === 'added')

  function filter(change: { words?: string; radius?: string }) {
    setFilter({ words, radius, ...change })
    setDrawn(STEP)
  }
  function mark(some: PreviewTool[], wanted: boolean) {
    const next = new Set(parked)
    for (const { name } of some) next[wanted ? 'delete' : 'add'](name)
    onParked?.(next)
  }

  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <Input
          type="search"
          aria-label="Filter the tools"
          placeholder="Filter by name or description"
          className="w-auto flex-1 basis-40"
          onChange={(event) => filter({ words: event.target.value })}
        />
        <Select
          aria-label="Blast radius"
          className="w-auto"
          onChange={(event) => filter({ radius: event.target.value })}
        >
          <option value="">Any radius</option>
          {RADII.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </Select>
        {onParked && (
          <>
            <Button disabled={parkable.length === 0} onClick={() => mark(parkable, true)}>
              Want these {formatCount(parkable.length)}
            </Button>
            <Button disabled={parkable.length === 0} onClick={() => mark(parkable, false)}>
              Park these {formatCount(parkable.length)}
            </Button>
          </>
        )}
      </div>
      <ul
        aria-label="Tools in the file"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="h-[38dvh] sm:h-[46dvh] divide-y overflow-y-auto rounded-md border"
      >
        {matches.slice(0, drawn).map((tool) => (
          <li key={tool.name}>
            {/* biome-ignore lint/a11y/noLabelWithoutControl: the checkbox is one */}
            <label className="flex flex-wrap items-center gap-x-3 px-3 py-1.5 hover:bg-subtle">
              {onParked && (
                <Checkbox
                  aria-label={`Want ${tool.name}`}
                  checked={!parked.has(tool.name)}
                  disabled={tool.outcome !== 'added'}
                  onChange={(event) => mark([tool], event.target.checked)}
                />
              )}
              <span className="min-w-0 flex-1">
                <SafeText text={tool.name} className="block truncate font-mono font-medium" />
                <SafeText text={tool.summary ?? 'No description'} className="block truncate text-xs text-muted" />
              </span>
              <span className="flex items-center gap-2 max-sm:basis-full max-sm:justify-end">
                {tool.outcome === 'changed' && <Badge>Changed</Badge>}
                <FindingsBadge tool={tool} />
                <span className="w-19">
                  <RadiusBadge radius={tool.radius} />
                </span>
              </span>
            </label>
          </li>
        ))}
        {matches.length === 0 && <li className="px-3 py-6 text-center text-muted">No tool matches.</li>}
        {matches.length > drawn && (
          <li className="p-1.5 text-center">
            <Button variant="ghost" onClick={() => setDrawn(drawn * 4)}>
              Show more of the other {formatCount(matches.length - drawn)}
            </Button>
          </li>
        )}
      </ul>
      {onParked && (
        <p className="text-xs text-muted">
          Unticked tools are parked: out of the queue, never served, and silent when they change.
        </p>
      )}
    </div>
  )
}
