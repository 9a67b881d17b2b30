import { notFound } from 'next/navigation'
import { AppError } from '@/lib/runtime/app-error'

/** For a page: what the person may not see reads as not found. */
export async function orNotFound<Result>(operation: Promise<Result>): Promise<Result> {
  try {
    return await operation
  } catch (error) {
    if (error instanceof AppError && (error.code === 'not_found' || error.code === 'forbidden')) notFound()
    throw error
  }
}
