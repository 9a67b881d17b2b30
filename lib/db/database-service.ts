import { GENESIS, INSTANCE_CHAIN } from '@/lib/audit/chain'
import { AppError } from '@/lib/runtime/app-error'
import { mac } from '@/lib/runtime/keys'
import type { Service } from '@/lib/server/service'
import { db } from './db'
import { upkeep } from './upkeep'

export const databaseService: Service = {
  async start() {
    await db().chain.createMany({ data: { id: INSTANCE_CHAIN, head: GENESIS }, skipDuplicates: true })
    // Under another secret no approval would verify and nothing sealed would open.
    const fingerprint = { key: 'secret-fingerprint', value: mac('fingerprint', '') }
    await db().setting.createMany({ data: fingerprint, skipDuplicates: true })
    if (await db().setting.findFirst({ where: fingerprint })) return
    throw new AppError(
      'conflict',
      'This database was made with another secret. Set COUNTERSIGN_SECRET to that one, or use the data folder that holds it.',
    )
  },
  jobs: [{ name: 'upkeep', everyMs: 30_000, onEveryReplica: true, run: upkeep }],
}
