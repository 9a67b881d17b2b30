import type { Db } from '@/lib/db/db'

type Holder = { id: string; kind: string; status: string; name: string; servedName: string | null }

/** Who holds each of some served names, for handing out the free ones. */
export class NameClaims {
  private constructor(private readonly holders: Map<string | null, Holder | null>) {}

  static async load(db: Db, tenant: string, names: string[]): Promise<NameClaims> {
    if (names.length === 0) return new NameClaims(new Map())
    // A stored tool holds its next name too, while a rename waits for approval.
    const rows = await db.$queryRaw<Holder[]>`
      SELECT id, kind, status, name, "servedName" FROM "Tool"
      WHERE tenant = ${tenant} AND ("servedName" = ANY(${names}) OR (kind = 'stored' AND name = ANY(${names})))`
    const pairs = rows.flatMap((row) =>
      (row.kind === 'stored' ? [row.servedName, row.name] : [row.servedName]).map((name) => [name, row] as const),
    )
    return new NameClaims(new Map(pairs))
  }

  /** True if the name was free, or is this tool's already. */
  claim(name: string, toolId: string | undefined): boolean {
    if (name.startsWith('catalog_')) return false
    if (this.holders.has(name)) return toolId !== undefined && this.holders.get(name)?.id === toolId
    this.holders.set(name, null)
    return true
  }

  /** As in creation, a retired stored tool's record is taken up again, so that a rejected hash stays rejected. */
  retiredStoredTool(name: string): string | undefined {
    const holder = this.holders.get(name)
    return holder?.kind === 'stored' && holder.status === 'retired' ? holder.id : undefined
  }
}
