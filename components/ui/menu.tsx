'use client'

import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ComponentProps, ReactNode } from 'react'

const ITEM =
  'flex min-h-7 w-full cursor-pointer items-center gap-2 rounded px-2 outline-none data-disabled:opacity-50 data-highlighted:bg-selected [&_svg]:size-3.5 [&_svg]:shrink-0'

type Props = { trigger: ReactNode; align?: 'start' | 'end'; children: ReactNode }

export function Menu({ trigger, align = 'end', children }: Props) {
  return (
    // A modal menu adds a style sheet that the Content-Security-Policy refuses.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-40 max-h-(--radix-dropdown-menu-content-available-height) max-w-80 min-w-48 overflow-y-auto rounded-lg border bg-surface p-1 shadow-float outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

export function MenuItem({ className, ...props }: ComponentProps<typeof DropdownMenu.Item>) {
  return <DropdownMenu.Item className={clsx(ITEM, className)} {...props} />
}

/** Leaves the menu open, so that several can be ticked. */
export function MenuCheckbox({ children, ...props }: ComponentProps<typeof DropdownMenu.CheckboxItem>) {
  return (
    <DropdownMenu.CheckboxItem className={ITEM} onSelect={(event) => event.preventDefault()} {...props}>
      <Check
        className={clsx(
          'rounded-sm border',
          props.checked ? 'border-ink bg-ink text-canvas' : 'border-line-strong text-transparent',
        )}
      />
      {children}
    </DropdownMenu.CheckboxItem>
  )
}
