import { type Actor, ALL_TENANTS } from '@/lib/access/actor'
import { authorize } from '@/lib/access/authorize'
import { INSTANCE_CHAIN } from '../chain'
import { change } from '../change'
import { currentKeyId, KEY_SETTING, publicKeyPem } from './signing-keys'

export async function rotateKey(actor: Actor): Promise<{ keyId: number; publicKey: string }> {
  authorize(actor, 'administer', ALL_TENANTS)
  return change(actor, INSTANCE_CHAIN, async ({ db, record }) => {
    const keyId = (await currentKeyId(db)) + 1
    const value = String(keyId)
    await db.setting.upsert({ where: { key: KEY_SETTING }, create: { key: KEY_SETTING, value }, update: { value } })
    const key = { keyId, publicKey: publicKeyPem(keyId) }
    record({ type: 'log.key-rotated', ...key })
    return key
  })
}
