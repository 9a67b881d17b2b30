import { execFile } from 'node:child_process'
import path from 'node:path'
import { ROOT } from './scratch'

/** Runs the built command. It sees no database or secret but those in `env`. */
export function countersign(args: string[], env: Record<string, string | undefined> = {}) {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    const options = { env: { ...process.env, DATABASE_URL: '', COUNTERSIGN_SECRET: '', ...env } }
    execFile(process.execPath, [path.join(ROOT, 'dist/countersign.js'), ...args], options, (error, out, err) =>
      resolve({ code: error ? error.code : 0, output: out + err }),
    )
  })
}
