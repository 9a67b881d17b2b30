'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import { Alert } from '@/components/ui/alert'
import { Button, buttonClass } from '@/components/ui/button'
import { SafeText } from '@/components/ui/safe-text'
import { setRefusal, useRefusals } from './refusals'

/** On every screen, until the reviewer decides again or dismisses it. */
export function RefusedDecisions() {
  const path = usePathname()
  const refusals = useRefusals()
  if (refusals.length === 0) return null
  return (
    <section
      aria-label="Refused decisions"
      className="sticky top-0 z-20 flex max-h-48 shrink-0 flex-col gap-1 overflow-y-auto border-b bg-canvas px-4 py-2 sm:px-6"
    >
      {refusals.map(({ id, name, verb, reason, href }) => (
        <Alert
          key={id}
          tone="critical"
          title={<SafeText text={`Could not ${verb.toLowerCase()} ${name}`} />}
          actions={
            <>
              {path !== `/tools/${id}` && (
                <Link href={href} prefetch={false} className={buttonClass({ size: 'sm' })}>
                  Go back to it
                </Link>
              )}
              <Button size="sm" onClick={() => setRefusal(id, null)}>
                Dismiss
              </Button>
            </>
          }
        >
          <SafeText text={reason} />
        </Alert>
      ))}
    </section>
  )
}
