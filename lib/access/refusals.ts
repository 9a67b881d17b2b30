const RECONNECT = 'Remove the server from your MCP client and add it again.'

/** Why a browser was turned away in mid-redirect. The address carries only the code, so nobody can put words on our page. */
const REFUSALS = {
  no_role: 'None of your groups gives you a role here. Ask an admin for an invitation.',
  removed: 'You were removed from Countersign. An admin for all tenants can invite you again.',
  email_not_found: 'The identity provider sent no email address for you.',
  email_unverified: 'The identity provider has not verified your email address, so it cannot be used here.',
  email_taken: 'Your email address is tied to another identity at the provider. Ask an admin to remove that account.',
  provider_not_found: 'The identity provider is out of reach. Try again shortly.',
  access_denied: 'The request was declined.',
  invalid_target: 'The application asked for a tenant that does not exist, or in which you cannot hold a token.',
  missing_resource: "The application did not name a tenant's MCP address as its resource. Give it a token instead.",
  invalid_client: `The application is not registered here, or its metadata document could not be read. ${RECONNECT}`,
  invalid_redirect: `The application asked to return to an address that it has not registered. ${RECONNECT}`,
}

export type RefusalCode = keyof typeof REFUSALS

export function describeRefusal(code: string): string {
  return Object.hasOwn(REFUSALS, code)
    ? REFUSALS[code as RefusalCode]
    : "The request could not be finished. Start again; if it fails once more, the server's log may have the cause."
}
