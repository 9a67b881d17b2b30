import { shared } from '@/lib/runtime/shared'
import type { createSsoAuth } from './create-sso-auth'

/** Empty unless single sign-on is set up. */
export const sso = shared('sso', (): { label?: string; auth?: ReturnType<typeof createSsoAuth> } => ({}))

export const SSO_PROVIDER = 'sso'
