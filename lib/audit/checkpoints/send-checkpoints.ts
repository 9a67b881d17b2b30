import { guardedFetch } from '@/lib/network/guarded-fetch'
import { config } from '@/lib/runtime/config'
import { readHeld } from './held-checkpoints'

const TIMEOUT_MS = 10_000

/** Posts the newest checkpoint of every chain. Each is signed, and the next turn makes up for one that is lost. */
export async function sendCheckpoints(url: string): Promise<void> {
  const checkpoints = [...readHeld(config().dataDir).values()]
  if (checkpoints.length === 0) return
  const response = await guardedFetch()(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ checkpoints }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  await response.body?.cancel()
  if (!response.ok) throw new Error(`COUNTERSIGN_CHECKPOINT_URL answered with status ${response.status}`)
}
