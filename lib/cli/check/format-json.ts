import { printableJson } from '../printable'
import type { Outcome } from './check-files'

export function formatJson({ tools, refused }: Outcome): string {
  return printableJson({
    tools: tools.map(({ file, definition: { name }, hash, report: { radius, claims, findings } }) => ({
      name,
      hash,
      radius,
      claims,
      findings,
      file,
    })),
    refused,
  })
}
