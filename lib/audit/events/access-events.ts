import { ALL_TENANTS, type TokenCaps } from '@/lib/access/actor'
import type { Role } from '@/lib/access/permissions'
import { because } from './event-parts'

type AboutPerson = { personId: string; email: string }
type AboutToken = { tokenId: string; token: string }
type AboutInvitation = { invitationId: string; email: string; tenant: string; role: Role }
type Granted = AboutToken & { scopes: string[]; caps: TokenCaps; expiresAt: string | null }

export type SignInMethod = 'password' | 'totp' | 'backup-code' | 'sso'

const METHODS: Record<SignInMethod, string> = {
  password: 'a password',
  totp: 'a password and an authenticator code',
  'backup-code': 'a password and a backup code',
  sso: 'single sign-on',
}

const where = (tenant: string) => (tenant === ALL_TENANTS ? 'all tenants' : tenant)

export const accessEvents = {
  'person.created': (e: AboutPerson) => `opened an account for ${e.email}`,
  'person.removed': (e: AboutPerson) => `removed ${e.email}, ending all their access`,
  'person.recovered': (e: AboutPerson) => `reset how ${e.email} signs in, with the operator's link`,
  'person.linked': (e: AboutPerson & { reclaimed: boolean }) =>
    `tied ${e.email} to single sign-on${e.reclaimed ? ', taking the account from whoever had opened it' : ''}`,
  'person.signed-in': (e: { method: SignInMethod }) => `signed in with ${METHODS[e.method]}`,
  'person.signed-out': (_: object) => 'signed out',
  'person.sign-in-failed': (e: AboutPerson & { wrong: 'password' | 'code'; locked: boolean }) =>
    `refused a wrong ${e.wrong} for ${e.email}${e.locked ? ', and is holding further attempts' : ''}`,
  'person.password-changed': (_: object) => 'changed their password',
  'person.two-factor': (e: { enabled: boolean }) => `turned two-step sign-in ${e.enabled ? 'on' : 'off'}`,
  'role.changed': (e: AboutPerson & { tenant: string; role: Role | null; previousRole: Role | null }) =>
    e.role
      ? `made ${e.email} ${e.role} for ${where(e.tenant)}${e.previousRole ? ` (was ${e.previousRole})` : ''}`
      : `took the ${e.previousRole} role for ${where(e.tenant)} from ${e.email}`,
  'invitation.created': (e: AboutInvitation) => `invited ${e.email} as ${e.role} for ${where(e.tenant)}`,
  'invitation.withdrawn': (e: AboutInvitation) => `withdrew the invitation of ${e.email} to ${where(e.tenant)}`,
  'invitation.accepted': (e: AboutInvitation & { inviter: string }) =>
    `accepted the invitation from ${e.inviter} to be ${e.role} for ${where(e.tenant)}`,
  'token.created': (e: Granted) => `created the token “${e.token}” with ${e.scopes.join(', ')}`,
  'token.granted': (e: Granted & { clientId: string; redirectsTo: string }) =>
    `granted ${e.scopes.join(', ')} to the OAuth client “${e.token}” at ${e.redirectsTo}`,
  'token.revoked': (e: AboutToken & { note: string | null }) => `revoked the token “${e.token}”${because(e.note)}`,
}
