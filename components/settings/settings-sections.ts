import { canSomewhere, type Person } from '@/lib/access/actor'
import type { Permission } from '@/lib/access/permissions'

const SECTIONS: { label: string; needs?: Permission }[] = [
  { label: 'Tenants' },
  { label: 'Members', needs: 'administer' },
  { label: 'Tokens', needs: 'token.own' },
  { label: 'Policy', needs: 'catalog.read' },
  { label: 'Credentials', needs: 'administer' },
  { label: 'Webhooks', needs: 'administer' },
  { label: 'Account' },
]

export function settingsSections(person: Person): { href: string; label: string }[] {
  return SECTIONS.filter(({ needs }) => !needs || canSomewhere(person, needs)).map(({ label }) => ({
    label,
    href: `/settings/${label.toLowerCase()}`,
  }))
}
