export const callEvents = {}
