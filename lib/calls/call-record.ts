import { eventActor } from '@/lib/audit/event'
import type { CallOutcome, RefusalReason } from '@/lib/audit/events/call-events'
import { AppError } from '@/lib/runtime/app-error'
import { mac } from '@/lib/runtime/keys'
import { countCall } from '@/lib/runtime/metrics'
import { type Pass, readmit } from './admit'
import type { CallEffect, Run } from './call'
import { recordCall, recordCallSoon } from './call-log'
import type { CallEntry } from './commit-calls'
import { type LiveTool, loadLiveTool } from './load-live-tools'
import { refusalOf } from './may-call'

/** The call has lost its permission since it was let in, or another revision has taken its tool's place. */
export class GateClosed extends Error {
  /** What the handler had done by then. The sandbox fills this in. */
  effects: CallEffect[] = []

  constructor(readonly reason: RefusalReason | 'replaced') {
    super('The call is no longer permitted.')
  }
}

type Ending = Omit<Run, 'outcome'> & { outcome: CallOutcome }

/** One call's events. Each that lets something happen commits only while the gate still allows the call. */
export class CallRecord {
  /** Set once `call.started` is durable, which is before anything leaves the process. */
  startedSeq: number | null = null
  private starting: Promise<void> | undefined
  private readonly began = performance.now()
  private readonly about

  constructor(
    private pass: Pass,
    private readonly tool: LiveTool,
    private readonly argumentsText: string,
  ) {
    const argumentsDigest = mac('call-digest', argumentsText)
    this.about = {
      toolId: tool.id,
      tool: tool.servedName,
      revisionHash: tool.live.hash,
      approvalSeq: tool.approval.seq,
      argumentsDigest,
    }
  }

  /** See `Call.clearRequest`. */
  readonly clearRequest = (): Promise<void> => {
    if (this.starting) return this.starting.then(() => this.recheck())
    const entry = {
      actor: eventActor(this.pass.actor),
      draft: { type: 'call.started' as const, ...this.about },
      argumentsText: this.argumentsText,
    }
    this.starting = this.recordGated(entry).then((seq) => {
      this.startedSeq = seq as number
    })
    return this.starting
  }

  /** Commits the finish with the run's writes, if the gate still allows it. False after a conflict. */
  async finishGated(run: Run): Promise<boolean> {
    await this.startSettled()
    const receipt = await this.recordGated({ ...this.finished(run), commit: run.commit }).catch((error) => {
      throw error instanceof GateClosed ? Object.assign(error, { effects: run.effects }) : error
    })
    if (receipt === 'conflict') return false
    this.count(run)
    return true
  }

  /** For an ending that releases nothing and writes nothing. */
  async finish(ending: Ending): Promise<void> {
    await this.startSettled()
    await recordCall(this.tool.tenant, this.finished(ending))
    this.count(ending)
  }

  finishSoon(run: Run): void {
    recordCallSoon(this.tool.tenant, this.finished(run))
    this.count(run)
  }

  /** A handler can end while its start is still being written. */
  async startSettled(): Promise<void> {
    await this.starting?.catch(() => {})
  }

  private count({ outcome }: Ending): void {
    countCall(outcome, { kind: this.tool.kind, seconds: (performance.now() - this.began) / 1000 })
  }

  private finished({ outcome, effects, result }: Ending): CallEntry {
    const { startedSeq } = this
    const ms = Math.round(performance.now() - this.began)
    return {
      actor: eventActor(this.pass.actor),
      draft: {
        type: 'call.finished',
        ...this.about,
        startedSeq,
        outcome,
        effects,
        ms,
        resultDigest: mac('call-digest', JSON.stringify(result)),
      },
      argumentsText: startedSeq === null ? this.argumentsText : undefined,
    }
  }

  private async recordGated(entry: CallEntry): Promise<number | 'conflict'> {
    for (;;) {
      const receipt = await recordCall(this.tool.tenant, { ...entry, gateVersion: this.pass.gate.gateVersion })
      if (receipt !== 'gate-moved') return receipt
      await this.recheck()
    }
  }

  private async recheck(): Promise<void> {
    const pass = await readmit(this.pass).catch((error) => {
      throw error instanceof AppError && error.code === 'unauthenticated' ? new GateClosed('token') : error
    })
    const tool = await loadLiveTool(pass.gate, this.tool.servedName)
    if (tool && (tool.id !== this.tool.id || tool.liveHash !== this.tool.liveHash)) throw new GateClosed('replaced')
    const refusal = tool ? refusalOf(pass.actor, tool, pass.gate.state) : 'not-approved'
    if (refusal) throw new GateClosed(refusal)
    this.pass = pass
  }
}
