/** Many servers obey these in place of the method or the host, which are what a tool is held to. */
export function isOverrideHeader(name: string): boolean {
  return /^(x[-_])?(http[-_])?method([-_]override)?$|^(x[-_]forwarded[-_])?host$/i.test(name)
}

/** These are the connection's to set. */
export function isFramingHeader(name: string): boolean {
  return /^(connection|content-length|expect|keep-alive|te|trailer|transfer-encoding|upgrade)$/i.test(name)
}
