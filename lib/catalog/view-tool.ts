import type { Db } from '@/lib/db/db'
import { loadTenantStateUnchecked } from '@/lib/tenants/load-tenant-state'
import type { ToolRecord } from './tool-record'
import { type Tool, toolView } from './tool-view'

export async function viewTool(db: Db, tool: ToolRecord): Promise<Tool> {
  return toolView(tool, await loadTenantStateUnchecked(db, tool.tenant))
}
