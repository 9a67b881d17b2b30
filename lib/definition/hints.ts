import type { Annotations, ClaimName } from './definition'

export type Hints = Record<ClaimName | 'idempotentHint', boolean>

/** The hints with the specification's defaults filled in. A tool that says both read-only and destructive is destructive. */
export function effectiveHints(annotations: Annotations = {}): Hints {
  const readOnlyHint = annotations.readOnlyHint === true && annotations.destructiveHint !== true
  return {
    readOnlyHint,
    destructiveHint: !readOnlyHint && annotations.destructiveHint !== false,
    openWorldHint: annotations.openWorldHint !== false,
    idempotentHint: readOnlyHint || annotations.idempotentHint === true,
  }
}

export function saysReadOnlyAndDestructive(annotations: Annotations = {}): boolean {
  return annotations.readOnlyHint === true && annotations.destructiveHint === true
}
