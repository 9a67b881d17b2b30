/** No slug can start with an underscore. */
export const INSTANCE_CHAIN = '_instance'

/** The `prev` of a chain's first event. */
export const GENESIS = '0'.repeat(64)

export type Head = { seq: number; head: string }
