import { getSystemErrorMap } from 'node:util'
import { AppError } from '@/lib/runtime/app-error'
import { printable } from './printable'

/** Turns the system's refusal of a file into a plain message. `file` is named if the error names none. */
export async function explainFileErrors<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const { syscall = '', code = '', errno = 0, path = file } = error as NodeJS.ErrnoException
    if (!syscall || /^E(CONN|PIPE|TIMEDOUT)/.test(code)) throw error
    throw new AppError('invalid', `Cannot use ${printable(path)}: ${getSystemErrorMap().get(errno)?.[1]}.`)
  }
}
