import { buttonClass } from '@/components/ui/button'
import { sso } from '@/lib/access/sso/sso'

export function SsoLink({ next }: { next: string }) {
  if (!sso.label) return null
  return (
    <>
      <a href={`/api/auth/sign-in/sso?${new URLSearchParams({ next })}`} className={buttonClass()}>
        Continue with {sso.label}
      </a>
      <p className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or with a password
      </p>
    </>
  )
}
