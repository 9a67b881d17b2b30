import { z } from 'zod'
import { describeFaults, type Fault, faultsOf } from '@/lib/definition/fault'
import { AppError } from './app-error'

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true })
  if (!result.success) throw refusal(faultsOf(result.error))
  return result.data
}

export function refusal(faults: Fault[]): AppError {
  return new AppError(faults.some((fault) => fault.pastLimit) ? 'too_large' : 'invalid', describeFaults(faults), faults)
}

/** Text that a person typed and PostgreSQL can store. */
export function plainText(maxLength: number) {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine((text) => text.isWellFormed() && !text.includes('\0'), 'Remove the null character or broken surrogate.')
}

export const noteInput = plainText(4000)
  .nullish()
  .transform((note) => note || null)
