import { Counter, Histogram, Registry } from 'prom-client'
import { shared } from './shared'

/** No label names a tenant or a tool: whoever reads metrics need not be able to read the catalog. */
export const metrics = shared('metrics', () => {
  const registers = [new Registry()] as [Registry]
  return {
    registry: registers[0],
    calls: new Counter({
      name: 'countersign_calls_total',
      help: 'Tool calls, by outcome.',
      labelNames: ['outcome'],
      registers,
    }),
    callSeconds: new Histogram({
      name: 'countersign_call_seconds',
      help: 'Time from the gate to the result.',
      labelNames: ['kind'],
      registers,
    }),
    responses: new Counter({
      name: 'countersign_http_responses_total',
      help: 'HTTP responses, by status.',
      labelNames: ['status'],
      registers,
    }),
    jobFailures: new Counter({
      name: 'countersign_job_failures_total',
      help: 'Failed runs of timed jobs.',
      labelNames: ['job'],
      registers,
    }),
  }
})

export function countCall(outcome: string, timing?: { kind: string; seconds: number }): void {
  metrics.calls.inc({ outcome })
  if (timing) metrics.callSeconds.observe({ kind: timing.kind }, timing.seconds)
}
