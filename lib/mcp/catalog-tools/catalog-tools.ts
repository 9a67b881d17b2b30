import { can, type TokenActor } from '@/lib/access/actor'
import { createCatalogTool, patchCatalogTool, retireCatalogTool, tryCatalogTool } from './authoring-tools'
import type { CatalogTool } from './catalog-tool'
import { getCatalogTool, searchCatalogTool } from './reading-tools'

export const CATALOG_TOOLS = [
  createCatalogTool,
  getCatalogTool,
  patchCatalogTool,
  retireCatalogTool,
  searchCatalogTool,
  tryCatalogTool,
]

export function catalogToolsFor(actor: TokenActor): CatalogTool[] {
  return CATALOG_TOOLS.filter(({ shownWith }) => shownWith.some((permission) => can(actor, permission, actor.tenant)))
}

export function catalogTool(name: string): CatalogTool | undefined {
  return CATALOG_TOOLS.find(({ definition }) => definition.name === name)
}
