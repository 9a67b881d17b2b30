import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto'
import { config } from './config'

const IV_BYTES = 12
const TAG_BYTES = 16
const derived = new Map<string, Buffer>()

/** A 32-byte key for one purpose. All keys come from the instance secret, so none is in the database. */
export function deriveKey(purpose: string): Buffer {
  const { secret } = config()
  const name = `${purpose}\n${secret}`
  const key = derived.get(name) ?? Buffer.from(hkdfSync('sha256', secret, 'countersign', purpose, 32))
  derived.set(name, key)
  return key
}

export function mac(purpose: string, text: string): string {
  return createHmac('sha256', deriveKey(purpose)).update(text).digest('hex')
}

export function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}

/** AES-256-GCM. `owner` names the row, so that a sealed value moved to another row does not open. */
export function seal(purpose: string, owner: string, text: string): string {
  const iv = randomBytes(IV_BYTES)
  const cipher = createCipheriv('aes-256-gcm', deriveKey(purpose), iv).setAAD(Buffer.from(owner))
  return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64')
}

export function unseal(purpose: string, owner: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64')
  const decipher = createDecipheriv('aes-256-gcm', deriveKey(purpose), bytes.subarray(0, IV_BYTES))
  decipher.setAAD(Buffer.from(owner)).setAuthTag(bytes.subarray(-TAG_BYTES))
  return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString()
}
