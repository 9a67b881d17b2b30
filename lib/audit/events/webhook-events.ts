type AboutWebhook = { webhookId: string; webhook: string; host: string }

export const webhookEvents = {
  'webhook.created': (e: AboutWebhook & { topics: string[] }) =>
    `added the webhook “${e.webhook}” to ${e.host}, for ${e.topics.join(', ')}`,
  'webhook.removed': (e: AboutWebhook) => `removed the webhook “${e.webhook}” to ${e.host}`,
  'webhook.tested': (e: AboutWebhook) => `sent a test message through the webhook “${e.webhook}”`,
}
