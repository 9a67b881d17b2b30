import canonicalize from 'canonicalize'
import type { Definition } from './definition'
import { withoutNoise } from './without-noise'

export type Field = keyof Definition

/** Every hashed field, in the order in which a reviewer should read changes. */
export const FIELD_LABELS: Record<Field, string> = {
  handlerFunction: 'handler',
  annotations: 'hints',
  annotationJustifications: 'justifications',
  submittedHints: 'submitted hints',
  collections: 'allowed collections',
  hosts: 'allowed hosts',
  credentials: 'credentials',
  upstream: 'upstream',
  name: 'name',
  title: 'title',
  description: 'description',
  zodSchemaString: 'schema source',
  inputSchema: 'input schema',
  outputSchema: 'output schema',
  icons: 'icons',
  _meta: 'metadata',
}

/** The fields that make two definitions' hashes differ. Empty exactly when the hashes are equal. */
export function changedFields(before: Definition, after: Definition): Field[] {
  const [a, b] = [withoutNoise(before), withoutNoise(after)]
  return (Object.keys(FIELD_LABELS) as Field[]).filter((field) => canonicalize(a[field]) !== canonicalize(b[field]))
}
