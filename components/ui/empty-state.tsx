import type { ReactNode } from 'react'

type Props = { icon?: ReactNode; title: string; actions?: ReactNode; children?: ReactNode }

/** The children say what to do next. */
export function EmptyState({ icon, title, actions, children }: Props) {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-14 text-center">
      {icon && <div className="mb-2 rounded-lg border bg-subtle p-2.5 text-muted [&_svg]:size-5">{icon}</div>}
      <h2 className="text-base font-semibold">{title}</h2>
      {children && <p className="max-w-md text-muted wrap-anywhere">{children}</p>}
      {actions && <div className="mt-3 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  )
}
