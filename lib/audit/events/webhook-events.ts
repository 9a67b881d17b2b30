export const webhookEvents = {}
