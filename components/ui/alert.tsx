import { clsx } from 'clsx'
import { CircleCheck, CircleQuestionMark, Info, OctagonAlert, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { TONES, type Tone } from './tone'

const ICONS = {
  neutral: Info,
  unknown: CircleQuestionMark,
  low: CircleCheck,
  medium: TriangleAlert,
  high: TriangleAlert,
  critical: OctagonAlert,
}

type Props = { tone?: Tone; title?: ReactNode; actions?: ReactNode; className?: string; children?: ReactNode }

export function Alert({ tone = 'neutral', title, actions, className, children }: Props) {
  const Icon = ICONS[tone]
  return (
    <div
      role={tone === 'critical' ? 'alert' : 'status'}
      className={clsx('flex flex-wrap items-start gap-2 rounded-md border px-3 py-2', TONES[tone], className)}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div className="text-ink">{children}</div>}
      </div>
      {actions && <div className="flex items-center gap-2 self-center">{actions}</div>}
    </div>
  )
}
