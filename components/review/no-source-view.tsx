import Link from 'next/link'
import { Alert } from '@/components/ui/alert'
import { SafeText } from '@/components/ui/safe-text'
import type { Tool } from '@/lib/catalog/tool-view'
import type { Definition } from '@/lib/definition/definition'
import { ParameterTable } from './schema/parameter-table'
import { Section } from './section'

export function NoSourceView({ tool, definition }: { tool: Tool; definition: Definition }) {
  const origin =
    tool.kind === 'upstream'
      ? `It runs on ${definition.upstream}, from the source ${tool.source}. A sign-off covers this definition, not the code behind it.`
      : `It was imported from a file into the source ${tool.source}, for review only, and is never served.`
  return (
    <div className="flex flex-col gap-5 p-4">
      <Alert tone="unknown" title="There is no code here to check the claims against">
        <SafeText text={origin} />{' '}
        <Link
          href={`/sources/${tool.tenant}/${encodeURIComponent(tool.source ?? '')}`}
          prefetch={false}
          className="link"
        >
          Open the source
        </Link>
      </Alert>
      <Section title="Description">
        <SafeText block text={definition.description || 'It has none.'} className="max-w-[90ch] text-base" />
      </Section>
      <Section title="Parameters">
        <ParameterTable label="Parameters" schema={definition.inputSchema} />
      </Section>
    </div>
  )
}
