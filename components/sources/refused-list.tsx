import { Alert } from '@/components/ui/alert'
import { countOf, formatCount } from '@/components/ui/count-of'
import { SafeText } from '@/components/ui/safe-text'
import type { Changes } from '@/lib/sources/changes/changes'

const MOST_SHOWN = 100

export function RefusedList({ refused }: Pick<Changes, 'refused'>) {
  if (refused.length === 0) return null
  return (
    <Alert tone="medium" title={`${countOf(refused.length, 'tool')} refused`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul aria-label="Refused tools" tabIndex={0} className="max-h-32 overflow-y-auto">
        {refused.slice(0, MOST_SHOWN).map(({ name, reason }) => (
          <li key={name}>
            <SafeText text={name} className="font-mono font-medium" />: <SafeText text={reason} />
          </li>
        ))}
        {refused.length > MOST_SHOWN && <li>And {formatCount(refused.length - MOST_SHOWN)} more.</li>}
      </ul>
    </Alert>
  )
}
