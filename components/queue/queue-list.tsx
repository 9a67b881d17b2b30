import { RadiusBadge } from '@/components/tool/radius-badge'
import { REASON_LABELS } from '@/components/tool/reason-labels'
import { FindingsBadge, WorstVerdict } from '@/components/tool/tool-flags'
import { ToolLink } from '@/components/tool/tool-link'
import { Badge } from '@/components/ui/badge'
import { RelativeTime } from '@/components/ui/relative-time'
import { SafeText } from '@/components/ui/safe-text'
import { isAlarming } from '@/lib/catalog/tool-state'
import type { Tool } from '@/lib/catalog/tool-view'

export function QueueList({ tools }: { tools: Tool[] }) {
  return (
    <ol aria-label="Waiting tools" className="divide-y">
      {tools.map((tool) => (
        <li
          key={tool.id}
          className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2 hover:bg-subtle has-[[data-row]:focus]:bg-selected"
        >
          <span className="md:w-19">
            <RadiusBadge radius={tool.radius} />
          </span>
          <div className="min-w-0 flex-1 max-md:order-first max-md:basis-full">
            <ToolLink tool={tool} list={{}} />
          </div>
          <FindingsBadge tool={tool} />
          <span className="md:w-28">
            <WorstVerdict tool={tool} />
          </span>
          <SafeText
            text={[tool.tenant, tool.source].filter(Boolean).join(' / ')}
            className="truncate text-xs text-muted md:w-32"
          />
          <span className="text-xs md:w-26">
            {tool.reason &&
              (isAlarming(tool.reason) ? (
                <Badge tone="critical">{REASON_LABELS[tool.reason]}</Badge>
              ) : (
                REASON_LABELS[tool.reason]
              ))}
          </span>
          <RelativeTime
            at={tool.waitingSince ?? tool.updatedAt}
            className="text-xs text-muted tabular-nums md:w-18 md:text-right"
          />
        </li>
      ))}
    </ol>
  )
}
