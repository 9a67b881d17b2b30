import { z } from 'zod'

export const sourceName = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.-]{0,63}$/,
    'Use up to 64 letters, digits, `_`, `-` and `.`, starting with a letter or digit.',
  )
