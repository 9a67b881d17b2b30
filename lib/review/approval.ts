import type { Approval, RevisionRecord, ToolRecord } from '@/lib/catalog/tool-record'
import type { Definition } from '@/lib/definition/definition'
import { hashDefinition } from '@/lib/definition/hash-definition'
import { mac, sameSecret } from '@/lib/runtime/keys'

/** Covers all that decides what runs, and under which name. Derived allow-lists are outside the hash, so they are in here. */
export function approvalMac(
  tool: ToolRecord,
  live: RevisionRecord,
  { at, seq, signers }: Omit<Approval, 'mac'>,
): string {
  const { tenant, id, kind, source, servedName } = tool
  return mac(
    'approval',
    JSON.stringify([
      tenant,
      id,
      live.hash,
      kind,
      kind === 'upstream' ? source : null,
      servedName,
      live.allowed,
      at,
      seq,
      signers,
    ]),
  )
}

/** Whether this definition is the one that was signed off. A row edited in the database fails here. */
export function isSignedOff(tool: ToolRecord, definition: Definition): boolean {
  const { live, approval } = tool
  return (
    live !== null &&
    approval !== null &&
    hashDefinition(definition) === live.hash &&
    sameSecret(approval.mac, approvalMac(tool, live, approval))
  )
}
