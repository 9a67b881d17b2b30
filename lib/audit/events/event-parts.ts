/** Names a tool, and the revision that the event is about. */
export type AboutTool = { toolId: string; tool: string; revisionHash: string }

export const short = (hash: string): string => hash.slice(0, 8)

export const because = (note: string | null | undefined): string => (note ? `: “${note}”` : '')
