import type { AnyNode } from 'acorn'

/** Visits every node, level by level and without recursion, for as long as `visit` does not return false. */
export function walk(root: AnyNode, visit: (node: AnyNode, parent: AnyNode, depth: number) => unknown): void {
  let level = [root]
  for (let depth = 1; level.length > 0; depth++) {
    const next: AnyNode[] = []
    for (const parent of level) {
      const first = next.length
      for (const key in parent) {
        const child: unknown = parent[key as keyof AnyNode]
        if (typeof child !== 'object' || key === 'range') continue
        if (isNode(child)) next.push(child)
        else if (Array.isArray(child)) for (const item of child) if (isNode(item)) next.push(item)
      }
      for (let index = first; index < next.length; index++) {
        if (visit(next[index] as AnyNode, parent, depth) === false) return
      }
    }
    level = next
  }
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string'
