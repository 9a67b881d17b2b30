import type { ReactNode } from 'react'
import { Logo } from '@/components/ui/logo'

export default function EntryLayout({ children }: { children: ReactNode }) {
  return (
    <main className="mx-auto flex w-full max-w-md flex-col gap-5 px-4 pt-[10vh] pb-10">
      <p className="flex items-center justify-center gap-2 text-base font-semibold tracking-tight">
        <Logo />
        Countersign
      </p>
      {children}
    </main>
  )
}
