import Link from 'next/link'
import { SafeText } from '@/components/ui/safe-text'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import type { Tool } from '@/lib/catalog/tool-view'

/** A tool's name and summary in a row. The review that it opens steps through `list`. */
export function ToolLink({ tool, list }: { tool: Tool; list: Query }) {
  return (
    <Link
      href={withQuery(`/tools/${tool.id}`, list)}
      prefetch={false}
      data-row={tool.id}
      className="group block min-w-0 rounded-sm outline-offset-2"
    >
      <SafeText text={tool.name} className="block truncate font-mono font-medium group-hover:underline" />
      <SafeText text={tool.summary ?? tool.title ?? 'No description'} className="block truncate text-xs text-muted" />
    </Link>
  )
}
