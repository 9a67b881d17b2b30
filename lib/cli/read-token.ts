import { AppError } from '@/lib/runtime/app-error'

/** The token comes from the environment, because a command line shows in lists of processes. */
export function readToken(): string {
  const token = process.env.COUNTERSIGN_TOKEN?.trim() ?? ''
  if (/^[!-~]+$/.test(token)) return token
  throw new AppError('invalid', "Set COUNTERSIGN_TOKEN to one of the tenant's tokens, with nothing before or after it.")
}
