export const upstreamEvents = {}
