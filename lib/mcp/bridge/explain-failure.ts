import { SdkHttpError, UnauthorizedError } from '@modelcontextprotocol/client'

/** Why a request to the endpoint failed, in words for the person who set up the bridge. */
export function explainFailure(error: unknown, url: URL): string {
  const causes: Error[] = []
  for (let cause = error; cause instanceof Error; cause = cause.cause) causes.push(cause)
  const status = causes.find((cause) => cause instanceof SdkHttpError)?.status
  if (status === 401 || causes.some((cause) => cause instanceof UnauthorizedError)) {
    return `${url} refused COUNTERSIGN_TOKEN: the token is unknown, expired, suspended or revoked.`
  }
  if (status === 404) return `${url} does not exist, or the token belongs to another tenant.`
  return `Could not use ${url}: ${causes.at(-1)?.message ?? error}`
}
