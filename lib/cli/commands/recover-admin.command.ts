import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { emailInput } from '@/lib/access/people/account-fields'
import { adminLink } from '@/lib/access/people/admin-link'
import { AppError } from '@/lib/runtime/app-error'
import { setConfig } from '@/lib/runtime/config'
import { loadConfig } from '@/lib/runtime/load-config'
import { parseInput } from '@/lib/runtime/parse-input'
import { DEFAULT_DATA_DIR, PACKAGE_ROOT } from '../command'

const argumentsInput = z.object({ email: emailInput, port: z.coerce.number().int().min(1).max(65_535).optional() })

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { data: { type: 'string', default: DEFAULT_DATA_DIR }, port: { type: 'string' } },
  })
  if (positionals.length !== 1) throw new AppError('invalid', 'Give one email address.')
  const { email, port } = parseInput(argumentsInput, { email: positionals[0], port: values.port })
  // Otherwise a new secret would be made, and the link would be refused by the real server.
  if (!process.env.COUNTERSIGN_SECRET && !fs.existsSync(path.join(values.data, 'secret')))
    throw new AppError(
      'invalid',
      `${path.resolve(values.data)} holds no secret. Name the server's folder with --data, or set COUNTERSIGN_SECRET.`,
    )
  setConfig(loadConfig({ root: PACKAGE_ROOT, data: values.data, port }))
  console.log(`Open this link to set a password for ${email}, and make them an admin. It works once, within an hour:`)
  console.log(adminLink(email))
  return 0
}
