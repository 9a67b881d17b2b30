import { z } from 'zod'
import { config } from '@/lib/runtime/config'
import { log } from '@/lib/runtime/log'
import { readEnv } from '@/lib/runtime/read-env'
import type { Job, Service } from '@/lib/server/service'
import { readHeld } from './checkpoints/held-checkpoints'
import { sendCheckpoints } from './checkpoints/send-checkpoints'
import { signHeads } from './checkpoints/sign-heads'
import { checkApprovals } from './watch/check-approvals'
import { checkChain } from './watch/check-chain'
import { sweep } from './watch/sweep'

const NOT_SECONDS = 'Give a number of seconds from 0.1 to 604800.'
const seconds = z.coerce.number(NOT_SECONDS).min(0.1, NOT_SECONDS).max(604_800, NOT_SECONDS)

const environment = z.object({
  COUNTERSIGN_CHECKPOINT_SECONDS: seconds.default(60),
  COUNTERSIGN_CHECKPOINT_URL: z.url({ protocol: /^https?$/, error: 'Use an http or https address.' }).optional(),
  COUNTERSIGN_VERIFY_SECONDS: seconds.default(3600),
})

// Approvals are few beside events, and a false one is being served meanwhile.
const LONGEST_APPROVAL_SECONDS = 120

export const auditService: Service = {
  async start() {
    readEnv(environment)
    readHeld(config().dataDir)
  },
  async stop() {
    await signHeads().catch((err) => log.warn({ err }, 'No checkpoint could be signed at shutdown'))
  },
  get jobs(): Job[] {
    const env = readEnv(environment)
    const [url, everyMs] = [env.COUNTERSIGN_CHECKPOINT_URL, env.COUNTERSIGN_CHECKPOINT_SECONDS * 1000]
    const verifySeconds = env.COUNTERSIGN_VERIFY_SECONDS
    return [
      // Each replica is a witness of its own: it checks the new events against the checkpoint in its own folder.
      { name: 'sign-checkpoints', everyMs, onEveryReplica: true, run: () => signHeads() },
      { name: 'verify-chains', everyMs: verifySeconds * 1000, run: sweep(checkChain) },
      {
        name: 'verify-approvals',
        everyMs: Math.min(verifySeconds, LONGEST_APPROVAL_SECONDS) * 1000,
        run: sweep(checkApprovals),
      },
      ...(url ? [{ name: 'send-checkpoints', everyMs, run: () => sendCheckpoints(url) }] : []),
    ]
  },
}
