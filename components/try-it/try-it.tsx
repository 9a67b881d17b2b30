'use client'

import { Play } from 'lucide-react'
import { useState } from 'react'
import { Alert } from '@/components/ui/alert'
import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Problem } from '@/components/ui/problem'
import { SafeText } from '@/components/ui/safe-text'
import { Textarea } from '@/components/ui/textarea'
import { useFormAction } from '@/components/ui/use-action'
import type { JsonObject } from '@/lib/definition/definition'
import type { DryRun } from '@/lib/sandbox/try-tool'
import { ARGUMENT, ArgumentField } from './argument-field'
import { DryRunReport } from './dry-run-report'
import { readArguments, readJson, schemaFields } from './schema-fields'

type Props = { toolId: string; hash: string; inputSchema: JsonObject }

export function TryIt({ toolId, hash, inputSchema }: Props) {
  const fields = schemaFields(inputSchema)
  const [run, setRun] = useState<DryRun | null>(null)
  const [typo, setTypo] = useState<string | null>(null)

  function read(data: FormData) {
    try {
      const json = (name: string, label: string) => readJson(label, String(data.get(name)))
      return {
        hash,
        arguments: {
          ...readArguments(fields, data.getAll(ARGUMENT).map(String)),
          ...(json('more', 'More arguments') as object),
        },
        documents: json('documents', 'Documents'),
        responses: json('responses', 'Responses'),
      }
    } catch (error) {
      setTypo((error as Error).message)
      return null
    }
  }

  const { onSubmit, pending, problem } = useFormAction(
    async (data) => {
      setTypo(null)
      setRun(null)
      const input = read(data)
      if (input) setRun(await api<DryRun>('POST', `/api/v1/tools/${toolId}/try`, input))
    },
    { refresh: false },
  )

  return (
    <div className="@container flex flex-col gap-4">
      <form onSubmit={onSubmit} aria-label="Dry run" className="flex flex-col gap-3">
        {fields.length === 0 && <p className="text-muted">This tool names no parameters.</p>}
        <div className="grid gap-3 empty:hidden @lg:grid-cols-2">
          {fields.map((field) => (
            <ArgumentField key={field.name} field={field} />
          ))}
        </div>
        <details>
          <summary className="w-fit cursor-pointer text-muted">Fixtures and more arguments</summary>
          <div className="mt-3 flex flex-col gap-3">
            <Field label="Documents" hint="By collection. With these, the run reads none of the tenant’s data.">
              <Textarea
                name="documents"
                className="font-mono"
                placeholder={'{ "notes": [{ "id": "a", "text": "Hello" }] }'}
              />
            </Field>
            <Field label="Responses" hint="What ctx.fetch answers. A request that none fits gets 200 with {}.">
              <Textarea
                name="responses"
                className="font-mono"
                placeholder={'[{ "url": "https://api.example.com/", "status": 200, "body": {} }]'}
              />
            </Field>
            <Field label="More arguments" hint="Added to those above, for what the form cannot express.">
              <Textarea name="more" rows={1} className="font-mono" placeholder="{}" />
            </Field>
          </div>
        </details>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Button type="submit" pending={pending}>
            <Play /> Run
          </Button>
          <p className="text-xs text-muted">
            Nothing is saved and no request is sent. The run is noted in the audit log.
          </p>
        </div>
      </form>
      {typo && (
        <Alert tone="critical">
          <SafeText text={typo} />
        </Alert>
      )}
      <Problem problem={problem} />
      {run && <DryRunReport run={run} />}
    </div>
  )
}
