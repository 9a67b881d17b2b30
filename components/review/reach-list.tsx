import { Database, Globe, KeyRound } from 'lucide-react'
import { SafeText } from '@/components/ui/safe-text'
import type { Reached } from '@/lib/analysis/report'
import type { RevisionView } from '@/lib/review/get-review'
import { Section } from './section'

/** What the code names, and what else its allow-list lets it reach. */
function uses(reached: Reached[], allowed: string[], noun: string) {
  const named = reached.map(({ name, effects }) => ({
    name: name ?? `a ${noun} chosen at run time`,
    use: effects.join(', ') + (name === null || allowed.includes(name) ? '' : ' (not allowed)'),
  }))
  const others = allowed.filter((name) => !reached.some((each) => each.name === name))
  return [...named, ...others.map((name) => ({ name, use: 'allowed' }))]
}

export function ReachList({ revision: { report, allowed, definition } }: { revision: RevisionView }) {
  const groups = [
    { noun: 'collection', Icon: Database, rows: uses(report.reach.collections, allowed.collections, 'collection') },
    { noun: 'host', Icon: Globe, rows: uses(report.reach.hosts, allowed.hosts, 'host') },
    {
      noun: 'credential',
      Icon: KeyRound,
      rows: (definition.credentials ?? []).map((name) => ({ name, use: 'credential' })),
    },
  ]
  const none = groups.filter(({ rows }) => rows.length === 0).map(({ noun }) => `No ${noun}s.`)
  return (
    <Section title="Reaches">
      <ul className="flex flex-col gap-1">
        {groups.flatMap(({ noun, Icon, rows }) =>
          rows.map(({ name, use }) => (
            <li key={`${noun} ${name}`} className="flex items-baseline gap-2">
              <Icon aria-label={noun} className="size-3.5 shrink-0 translate-y-0.5 text-muted" />
              <SafeText text={name} className="font-mono text-xs" />
              <span className="ml-auto text-right text-xs text-muted">{use}</span>
            </li>
          )),
        )}
        {none.length > 0 && <li className="text-xs text-muted">{none.join(' ')}</li>}
      </ul>
    </Section>
  )
}
