import { createPublicKey, type KeyObject } from 'node:crypto'
import fs from 'node:fs'
import { parseArgs } from 'node:util'
import { type Checkpoint, parseCheckpoint } from '@/lib/audit/checkpoints/checkpoint'
import { ChainBreak } from '@/lib/audit/verify/check-link'
import { type Verified, verifyExport } from '@/lib/audit/verify/verify-export'
import { AppError } from '@/lib/runtime/app-error'
import { USAGE } from '../command'
import { explainFileErrors } from '../explain-file-errors'

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { key: { type: 'string', multiple: true }, checkpoint: { type: 'string', multiple: true } },
  })
  const [file] = positionals
  if (!file || positionals.length > 1 || !values.key)
    throw new AppError('invalid', `Name one export, and its public key.\n\nUsage:\n\n${USAGE.verify}`)
  const { key, checkpoint } = values
  try {
    const verified = await explainFileErrors(file, async () => {
      const keys = key.flatMap(readKeys)
      const witnesses = checkpoint && (await Promise.all(checkpoint.map(readCheckpoints))).flat()
      return verifyExport(fs.createReadStream(file), keys, witnesses)
    })
    console.log(describe(verified))
    return 0
  } catch (error) {
    if (!(error instanceof ChainBreak)) throw error
    console.error(`FAILED at event ${error.seq}. ${error.message}`)
    return 1
  }
}

function readKeys(file: string): KeyObject[] {
  const blocks = fs.readFileSync(file, 'utf8').match(/-----BEGIN PUBLIC KEY-----[^-]+-----END PUBLIC KEY-----/g)
  const refusal = new AppError(
    'invalid',
    `${file} is not an Ed25519 public key in PEM. Get it from /api/v1/audit/public-key.`,
  )
  try {
    const keys = (blocks ?? []).map((block) => createPublicKey(block))
    if (keys.length > 0 && keys.every(({ asymmetricKeyType }) => asymmetricKeyType === 'ed25519')) return keys
  } catch {}
  throw refusal
}

/** A checkpoint is a flat object, so it is found in the data folder's file, a webhook's body and a later export alike. */
async function readCheckpoints(file: string): Promise<Checkpoint[]> {
  const texts: string[] = []
  let unclosed = ''
  for await (const chunk of fs.createReadStream(file, 'utf8')) {
    const text = unclosed + chunk
    texts.push(...(text.match(/\{[^{}]*"type":\s*"checkpoint"[^{}]*\}/g) ?? []))
    unclosed = text.match(/\{[^{}]{0,4096}$/)?.[0] ?? ''
  }
  const checkpoints = texts.flatMap((text) => parseCheckpoint(text) ?? [])
  if (texts.length === 0) throw new AppError('invalid', `${file} holds no checkpoint as UTF-8 JSON.`)
  if (checkpoints.length < texts.length) throw new AppError('invalid', `${file} holds a damaged checkpoint.`)
  return checkpoints
}

function describe({ closing: { chain, first, size, at, keyId }, compared }: Verified): string {
  const events = size < first ? 'No events' : `Events ${first} to ${size}`
  return [
    `OK. ${events} of ${chain}, whole, and signed at ${at} with key ${keyId}.`,
    ...(first > 1 ? [`The server left out the ${first - 1} before them, as pruned or not asked for.`] : []),
    compared.length > 0
      ? `It agrees with ${compared.length === 1 ? 'the checkpoint' : `all ${compared.length} checkpoints`} that you gave.`
      : 'To show that nothing later is missing, give a checkpoint that was kept elsewhere with --checkpoint.',
  ].join('\n')
}
