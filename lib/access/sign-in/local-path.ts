/** Where to go after signing in: a path on this site, whatever the address bar asked for. */
export function localPath(wanted: unknown): string {
  const base = 'http://local.invalid'
  const url = typeof wanted === 'string' && URL.canParse(wanted, base) ? new URL(wanted, base) : null
  return url?.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search : '/'
}
