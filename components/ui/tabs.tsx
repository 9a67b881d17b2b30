'use client'

import { clsx } from 'clsx'
import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { Tabs as Primitive } from 'radix-ui'
import type { ComponentProps } from 'react'

const LIST = 'flex shrink-0 gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]'
const TAB =
  'flex h-9 shrink-0 items-center gap-1.5 border-b-2 border-transparent px-2.5 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink'

export function Tabs(props: ComponentProps<typeof Primitive.Root>) {
  return <Primitive.Root {...props} />
}

export function TabsList({ className, ...props }: ComponentProps<typeof Primitive.List>) {
  return <Primitive.List className={clsx(LIST, className)} {...props} />
}

export function TabsTrigger(props: ComponentProps<typeof Primitive.Trigger>) {
  return <Primitive.Trigger className={clsx(TAB, 'aria-selected:border-ink aria-selected:text-ink')} {...props} />
}

export function TabsContent({ className, ...props }: ComponentProps<typeof Primitive.Content>) {
  return <Primitive.Content className={clsx('-outline-offset-2', className)} {...props} />
}

/** Tabs that are pages. Without `current`, the one whose path leads the address is marked. */
export function LinkTabs({
  label,
  tabs,
}: {
  label: string
  tabs: { href: string; label: string; current?: boolean }[]
}) {
  const path = usePathname()
  return (
    <nav aria-label={label} className={LIST}>
      {tabs.map(({ href, label, current = `${path}/`.startsWith(`${href.split('?')[0]}/`) }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={current ? 'page' : undefined}
          className={clsx(TAB, 'aria-[current]:border-ink aria-[current]:text-ink')}
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
