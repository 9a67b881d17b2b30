import { clsx } from 'clsx'
import type { ReactNode } from 'react'

/** A screen's margins, and the space between its parts. */
export function Page({ wide, children }: { wide?: boolean; children: ReactNode }) {
  return <div className={clsx('mx-auto flex w-full flex-col gap-4 p-4 sm:p-6', !wide && 'max-w-6xl')}>{children}</div>
}

export function PageHeader({
  title,
  description,
  actions,
}: {
  title: ReactNode
  description?: ReactNode
  actions?: ReactNode
}) {
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <div className="min-w-0">
        <h1 className="text-lg font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {description && <p className="text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  )
}
