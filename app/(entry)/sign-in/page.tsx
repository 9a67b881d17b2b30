import { redirect } from 'next/navigation'
import type { SearchParams } from 'nuqs/server'
import { EntryCard } from '@/components/access/entry-card'
import { SignInForm } from '@/components/access/sign-in-form'
import { SsoLink } from '@/components/access/sso-link'
import { Alert } from '@/components/ui/alert'
import { hasAdmin } from '@/lib/access/people/has-admin'
import { currentPerson } from '@/lib/access/require-person'
import { localPath } from '@/lib/access/sign-in/local-path'

export default async function SignInPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const next = localPath((await searchParams).next)
  if (await currentPerson()) redirect(next)
  return (
    <EntryCard title="Sign in">
      {!(await hasAdmin()) && (
        <Alert title="There is no admin yet">
          Open the link that Countersign printed in its terminal when it started.
        </Alert>
      )}
      <SsoLink next={next} />
      <SignInForm next={next} />
    </EntryCard>
  )
}
