/** A host or origin as a request would name it, without its port. Null for text that is not one host. */
export function bareHost(text: string): string | null {
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`
  if (!URL.canParse(address)) return null
  const { href, origin, hostname } = new URL(address)
  const host = hostname.replace(/\.$/, '')
  return href === `${origin}/` && /^([\w-]+(\.[\w-]+)*|\[.+\])$/.test(host) ? host : null
}
