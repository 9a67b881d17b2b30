const REFUSALS: Record<number, string> = {
  401: 'it refused COUNTERSIGN_TOKEN, which is unknown, expired, suspended or revoked.',
  404: 'there is no such endpoint, or the token belongs to another tenant.',
}

/** The SDK would report any refusal of its first request as a failure to agree on a protocol version. */
export const fetchOrExplain: typeof fetch = async (url, init) => {
  const response = await fetch(url, init)
  // A 400 is the protocol's own answer, which the SDK acts on.
  if (response.status <= 400) return response
  const reply = await response.json().catch(() => null)
  throw new Error(REFUSALS[response.status] ?? reply?.error?.message ?? `it answered with status ${response.status}.`)
}

/** Why a request to the endpoint failed, for the person who set up the bridge. */
export function explainFailure(error: Error, url: URL): string {
  return error.cause instanceof Error ? explainFailure(error.cause, url) : `Could not use ${url}: ${error.message}`
}
