import { createPrivateKey, createPublicKey, type KeyObject, sign } from 'node:crypto'
import { type Db, db } from '@/lib/db/db'
import { deriveKey } from '@/lib/runtime/keys'
import { type Checkpoint, isSignedBy, parseCheckpoint, type Statement, signedText } from './checkpoint'

export const KEY_SETTING = 'checkpoint-key'

// RFC 8410: what precedes a 32-byte Ed25519 seed in PKCS #8.
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex')

function privateKey(keyId: number): KeyObject {
  const key = Buffer.concat([PKCS8_PREFIX, deriveKey(`checkpoint-${keyId}`)])
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' })
}

export function publicKeyPem(keyId: number): string {
  return createPublicKey(privateKey(keyId)).export({ format: 'pem', type: 'spki' }) as string
}

export async function currentKeyId(from: Db = db()): Promise<number> {
  return Number((await from.setting.findUnique({ where: { key: KEY_SETTING } }))?.value ?? 1)
}

/** Every key so far, so that one download verifies old exports too. The current one leads, for tools that read only one. */
export async function getPublicKeys(): Promise<string> {
  const current = await currentKeyId()
  return Array.from({ length: current }, (_, age) => publicKeyPem(current - age)).join('')
}

export function signCheckpoint({ chain, size, head, at, keyId, first }: Statement): Checkpoint {
  const statement = { chain, size, head, at, keyId, first }
  const signature = sign(null, signedText(statement), privateKey(keyId)).toString('hex')
  return { type: 'checkpoint', ...statement, signature }
}

/** Null unless this instance signed the text as a checkpoint of this chain. */
export function ownCheckpoint(text: string | null | undefined, chain: string): Checkpoint | null {
  const checkpoint = parseCheckpoint(text ?? '')
  return checkpoint?.chain === chain && isSignedBy(checkpoint, privateKey(checkpoint.keyId)) ? checkpoint : null
}
