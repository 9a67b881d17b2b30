import { AppError } from '@/lib/runtime/app-error'

/** A mistake in the address is shown beside the form that can mend it. */
export function orRefusal<T>(work: Promise<T>): Promise<T | AppError> {
  return work.catch((error) => (error instanceof AppError && error.status < 500 ? error : Promise.reject(error)))
}
