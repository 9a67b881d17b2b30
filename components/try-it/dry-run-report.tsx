import type { ReactNode } from 'react'
import { Alert } from '@/components/ui/alert'
import { Badge } from '@/components/ui/badge'
import { SafeText } from '@/components/ui/safe-text'
import type { CallResult, RunOutcome } from '@/lib/calls/call'
import { isJsonObject } from '@/lib/definition/definition'
import type { DryRun, Step } from '@/lib/sandbox/try-tool'

const OUTCOMES: Record<RunOutcome, string> = {
  ok: 'It ran to its end',
  error: 'It failed, so it would have saved nothing',
  limit: 'It was stopped at a limit, so it would have saved nothing',
  breach: 'It broke its declaration',
  cancelled: 'It was cancelled',
  unknown: 'Its outcome is unknown',
}

export function DryRunReport({ run }: { run: DryRun }) {
  const { outcome, breach, data, milliseconds, result, steps } = run
  return (
    <>
      <Alert tone={breach ? 'critical' : 'neutral'} title={OUTCOMES[outcome]}>
        {breach ? (
          <SafeText text={`A real call would send it back to quarantine: ${breach}.`} />
        ) : (
          `On ${data === 'tenant' ? 'the tenant’s data' : 'fixtures alone'}, in ${milliseconds} ms.`
        )}
      </Alert>
      <Part title="Effects">
        {steps.length === 0 && <p className="px-3 py-2 text-muted">None: it made no ctx call.</p>}
        <ol className="divide-y">
          {steps.map((step, index) => (
            <StepRow key={index} step={step} />
          ))}
        </ol>
      </Part>
      <Part title="Result">
        <SafeText block text={textOf(result)} className="px-3 py-2 font-mono text-xs" />
      </Part>
      {run.console.length > 0 && (
        <Part title="Console">
          <SafeText
            block
            text={run.console.map(({ level, text }) => (level === 'log' ? text : `${level}: ${text}`)).join('\n')}
            className="px-3 py-2 font-mono text-xs"
          />
        </Part>
      )}
    </>
  )
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="font-medium">{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section aria-label={title} tabIndex={0} className="max-h-80 overflow-y-auto rounded-md border">
        {children}
      </section>
    </div>
  )
}

function StepRow({ step: { call, target, effects, detail, refused } }: { step: Step }) {
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1 px-3 py-2">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-mono text-xs">
          <SafeText text={`${call} ${target}`} className="font-semibold" />{' '}
          <SafeText text={detail} className="text-muted" />
        </p>
        {refused && <SafeText block text={refused} className="text-xs" />}
      </div>
      <div className="flex gap-1">
        {effects.includes('network') && <Badge tone="medium">Network</Badge>}
        {effects.includes('read') && <Badge>Reads</Badge>}
        {effects.includes('destroy') ? (
          <Badge tone="high">Destroys</Badge>
        ) : (
          effects.includes('write') && <Badge tone="medium">Writes</Badge>
        )}
        {refused && <Badge tone="critical">Refused</Badge>}
      </div>
    </li>
  )
}

/** Text as the agent would get it, and any other part of the result as JSON. */
function textOf({ content, isError: _, ...rest }: CallResult): string {
  const parts = [...content, ...(Object.keys(rest).length > 0 ? [rest] : [])]
  return parts
    .map((part) => (isJsonObject(part) && part.type === 'text' ? String(part.text) : JSON.stringify(part, null, 2)))
    .join('\n')
}
