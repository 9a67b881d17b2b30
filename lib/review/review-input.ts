import { z } from 'zod'
import { noteInput, plainText } from '@/lib/runtime/parse-input'
import { DECISIONS } from './apply-decisions'

export const idInput = plainText(64)

export const hashInput = plainText(128).describe('The hash of the revision that was read.')

export const reasonInput = plainText(4000).min(1, 'Give a reason.')

export const rulingFields = { decision: z.enum(DECISIONS), note: noteInput }
