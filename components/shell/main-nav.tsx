'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'

export function MainNav({ links }: { links: { href: string; label: string }[] }) {
  const section = `/${usePathname().split('/')[1]}`
  return (
    <nav
      aria-label="Main"
      className="flex overflow-x-auto max-md:order-last max-md:-mx-2 max-md:basis-[calc(100%+1rem)] max-md:pb-1.5 md:gap-0.5"
    >
      {links.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={href === section ? 'page' : undefined}
          className="rounded-md px-1.5 py-1 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-selected aria-[current]:text-ink max-md:grow max-md:text-center md:px-2.5"
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
