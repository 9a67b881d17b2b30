import { z } from 'zod'
import type { Actor } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { change } from '@/lib/audit/change'
import { eventActor } from '@/lib/audit/event'
import { isPublicAddress, judgeHost } from '@/lib/network/address-guard'
import { isFramingHeader, isOverrideHeader } from '@/lib/network/reserved-headers'
import { AppError } from '@/lib/runtime/app-error'
import { parseInput } from '@/lib/runtime/parse-input'
import { MIN_SECRET_LENGTH } from './concealer'
import type { Credential } from './find-credentials'
import { sealCredential } from './open-credentials'

export const credentialInput = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^[A-Za-z][\w-]{0,63}$/, 'Start with a letter, and use up to 64 letters, digits, hyphens and underscores.'),
  origin: z
    .url({ protocol: /^https?$/, error: 'Give an origin, such as https://api.example.com.', abort: true })
    .max(300)
    .refine(
      (url) => new URL(url).href === `${new URL(url).origin}/`,
      'A credential is for a whole origin. Leave out the path.',
    )
    .transform((url) => new URL(url).origin),
  header: z
    .string()
    .trim()
    .regex(/^[\w-]{1,100}$/, 'Give only the name of the header, such as Authorization.')
    .refine((name) => !isOverrideHeader(name) && !isFramingHeader(name), 'That header cannot carry a credential.')
    .default('Authorization'),
  value: z
    .string()
    .trim()
    .max(4096)
    .regex(/^[ -~]*$/, 'A header holds one line of ASCII.')
    .regex(
      new RegExp(`\\S{${MIN_SECRET_LENGTH}}$`),
      `A secret needs ${MIN_SECRET_LENGTH} characters or more, to be told from ordinary text.`,
    )
    .describe('The whole value of the header, such as `Bearer …`.'),
  replace: z.boolean().default(false).describe('Whether to replace a credential that has this name.'),
})

export async function setCredential(actor: Actor, tenant: string, input: unknown): Promise<Credential> {
  authorize(actor, 'administer', tenant)
  const { replace, ...credential } = parseInput(credentialInput, input)
  const { name, origin, header } = credential
  await refuseCleartext(new URL(origin))

  return change(actor, tenant, async ({ db, now, record }) => {
    const replaced = (await db.credential.deleteMany({ where: { tenant, name } })).count > 0
    if (replaced && !replace)
      throw new AppError('name_taken', `A credential named ${name} exists. Replace it, or choose another name.`)
    const row = { name, origin, header, updatedBy: eventActor(actor).name }
    await db.credential.create({ data: { ...row, tenant, updatedAt: now, sealed: sealCredential(tenant, credential) } })
    record({ type: 'credential.set', name, origin, header, replaced })
    return { ...row, updatedAt: now.toISOString() }
  })
}

async function refuseCleartext(origin: URL): Promise<void> {
  if (origin.protocol === 'https:') return
  const addresses = await judgeHost(origin).catch(() => [])
  if (addresses.length > 0 && !addresses.some(isPublicAddress)) return
  throw new AppError(
    'invalid',
    'Use https. Plain http is only for a private host that is named in COUNTERSIGN_PRIVATE_HOSTS.',
  )
}
