import { version } from '@/package.json'

export const SERVER_INFO = { name: 'countersign', title: 'Countersign', version }

export const CAPABILITIES = { tools: { listChanged: true } }

/** `modern` is protocol 2026-07-28, and `legacy` every version before it. */
export type Era = 'legacy' | 'modern'

export const MODERN_VERSION = '2026-07-28'
