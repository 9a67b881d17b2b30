import type { Node } from 'acorn'

const MAX_NESTING = 300

/** Counts the nodes without recursion, and finds one that is nested too deeply for the passes that do recurse. */
export function checkShape(root: Node): { nodes: number; tooDeep?: Node } {
  let nodes = 0
  let level = [root]
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_NESTING) return { nodes, tooDeep: level[0] }
    nodes += level.length
    const next: Node[] = []
    for (const node of level) {
      for (const child of Object.values(node)) {
        if (isNode(child)) next.push(child)
        else if (Array.isArray(child)) for (const item of child) if (isNode(item)) next.push(item)
      }
    }
    level = next
  }
  return { nodes }
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string'
