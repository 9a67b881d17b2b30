'use client'

import Link from 'next/link'
import { useRouter } from 'next/navigation'
import { buttonClass } from '@/components/ui/button'
import { KeyHint } from '@/components/ui/kbd'
import { useShortcuts } from '@/components/ui/use-shortcuts'

export function StartReviewing({ href, mayDecide }: { href: string; mayDecide: boolean }) {
  const router = useRouter()
  useShortcuts([{ key: 'o', does: 'Open the riskiest tool', run: () => router.push(href) }])
  return (
    <Link href={href} prefetch={false} className={buttonClass({ variant: 'primary' })}>
      {mayDecide ? 'Start reviewing' : 'Open the first'} <KeyHint>o</KeyHint>
    </Link>
  )
}
