export const logEvents = {}
