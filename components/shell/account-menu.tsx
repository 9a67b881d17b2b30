'use client'

import { ChevronDown, LogOut, UserRound } from 'lucide-react'
import Link from 'next/link'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Menu, MenuItem } from '@/components/ui/menu'
import { Problem } from '@/components/ui/problem'
import { useAction } from '@/components/ui/use-action'

export function AccountMenu({ name, email }: { name: string; email: string }) {
  const signOut = useAction(
    async () => {
      await api('POST', '/api/auth/sign-out', {})
      // A full load, so that nothing the person saw stays in memory.
      location.assign('/sign-in')
    },
    { refresh: false },
  )
  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" size="sm" aria-label={`Account: ${name}`}>
            <span className="max-w-32 truncate">{name}</span>
            <ChevronDown />
          </Button>
        }
      >
        <MenuItem asChild>
          <Link href="/settings/account" prefetch={false}>
            <UserRound />
            <span className="truncate">{email}</span>
          </Link>
        </MenuItem>
        <MenuItem onSelect={() => signOut.run()}>
          <LogOut />
          Sign out
        </MenuItem>
      </Menu>
      <Problem problem={signOut.problem} className="fixed top-14 right-4 z-40" />
    </>
  )
}
