import { SafeText } from '@/components/ui/safe-text'
import type { JsonObject } from '@/lib/definition/definition'
import { listParameters } from './list-parameters'

export function ParameterTable({ label, schema }: { label: string; schema: JsonObject }) {
  const { parameters, complete } = listParameters(schema)
  if (parameters.length === 0) return <p className="text-muted">None are named.</p>
  return (
    <div className="overflow-clip rounded-md border">
      <table aria-label={label} className="data-table table-fixed [&_td]:py-1.5 [&_td]:align-top">
        <thead>
          <tr>
            <th className="w-[30%]">Name</th>
            <th className="w-[22%] sm:w-[17%]">Type</th>
            <th>Description</th>
          </tr>
        </thead>
        <tbody>
          {parameters.map(({ path, type, required, description, rules }, at) => (
            <tr key={at}>
              <td>
                <SafeText text={path} className="font-mono text-xs font-medium" />{' '}
                {required && <span className="text-xs text-muted">required</span>}
              </td>
              <td className="text-muted">
                <SafeText text={type} />
              </td>
              <td>
                {description && <SafeText block text={description} />}
                {rules.length > 0 && (
                  <SafeText block text={rules.join('  ·  ')} className="font-mono text-xs text-muted" />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!complete && (
        <p className="border-t px-3 py-2 font-medium">
          There are more. The whole definition, on the Schema tab, has them all.
        </p>
      )}
    </div>
  )
}
