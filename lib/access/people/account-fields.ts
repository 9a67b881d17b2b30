import { z } from 'zod'
import { plainText } from '@/lib/runtime/parse-input'
import { PASSWORD_LENGTH } from './password-length'

export const emailInput = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('Give an address like ada@example.com.'))

export const passwordInput = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters.`)

export const nameInput = plainText(120).min(1, 'Give your name.')
