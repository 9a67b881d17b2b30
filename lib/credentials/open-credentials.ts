import { db } from '@/lib/db/db'
import { seal, unseal } from '@/lib/runtime/keys'

export type OpenCredential = { name: string; origin: string; header: string; value: string }

const PURPOSE = 'host-credential'

// The origin is sealed in, so a row that is edited to point elsewhere does not open.
const owner = (tenant: string, { name, origin, header }: Omit<OpenCredential, 'value'>) =>
  JSON.stringify([tenant, name, origin, header])

export function sealCredential(tenant: string, credential: OpenCredential): string {
  return seal(PURPOSE, owner(tenant, credential), credential.value)
}

export async function openCredentialsUnchecked(tenant: string, names: string[]): Promise<OpenCredential[]> {
  if (names.length === 0) return []
  const rows = await db().credential.findMany({ where: { tenant, name: { in: names } }, orderBy: { name: 'asc' } })
  return rows.map(({ name, origin, header, sealed }) => ({
    name,
    origin,
    header,
    value: unseal(PURPOSE, owner(tenant, { name, origin, header }), sealed),
  }))
}
