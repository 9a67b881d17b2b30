import type { Db } from '@/lib/db/db'
import { AppError } from '@/lib/runtime/app-error'
import { loadToolsUnchecked } from './load-tools'
import type { ToolRecord } from './tool-record'

/** The tools that are served under these names, or will be once a stored tool's new name is approved. */
export function loadNameHoldersUnchecked(db: Db, tenant: string, names: string[]): Promise<ToolRecord[]> {
  return loadToolsUnchecked(db, {
    tenant,
    OR: [{ servedName: { in: names } }, { kind: 'stored', name: { in: names } }],
  })
}

export function nameTaken(name: string): AppError {
  return new AppError(
    'name_taken',
    `This tenant already has a tool named ${name}. Patch that one, or choose another name.`,
  )
}
