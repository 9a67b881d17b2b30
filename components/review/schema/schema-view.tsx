import { SafeText } from '@/components/ui/safe-text'
import type { Definition } from '@/lib/definition/definition'
import { Section } from '../section'
import { ParameterTable } from './parameter-table'

const CODE = 'rounded-md border bg-subtle p-3 font-mono text-xs'

export function SchemaView({ definition }: { definition: Definition }) {
  const { inputSchema, outputSchema, zodSchemaString } = definition
  return (
    <div className="flex flex-col gap-5 p-4">
      <Section title="Parameters">
        <ParameterTable label="Parameters" schema={inputSchema} />
      </Section>
      {outputSchema && (
        <Section title="Result">
          <ParameterTable label="Result" schema={outputSchema} />
        </Section>
      )}
      {zodSchemaString && (
        <Section title="Schema source">
          <SafeText block text={zodSchemaString} className={CODE} />
        </Section>
      )}
      <Section title="The whole definition, as the hash covers it">
        <SafeText block text={JSON.stringify(definition, null, 2)} className={CODE} />
      </Section>
    </div>
  )
}
