import type { z } from 'zod'

/** One thing wrong with some input. The message holds the remedy. Lines and columns count from 1. */
export type Fault = { field: string; message: string; line?: number; column?: number; pastLimit?: boolean }

const MOST_UNKNOWN_KEYS = 50

export function faultsOf(error: z.ZodError): Fault[] {
  return error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      const message = 'There is no such field. Remove it, or check its spelling.'
      return issue.keys.slice(0, MOST_UNKNOWN_KEYS).map((key) => ({ field: [...issue.path, key].join('.'), message }))
    }
    const missing = issue.code === 'invalid_type' && issue.message.endsWith('received undefined')
    return { field: issue.path.join('.'), message: missing ? `Required. Give a ${issue.expected}.` : issue.message }
  })
}

export function describeFaults(faults: Fault[]): string {
  return faults
    .map(({ field, line, column, message }) => {
      const place = line === undefined ? field : `${field} (line ${line}, column ${column ?? 1})`
      return place ? `${place}: ${message}` : message
    })
    .join('\n')
}
