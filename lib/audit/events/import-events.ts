export const importEvents = {}
