import { spawnSync } from 'node:child_process'
import path from 'node:path'

export const root = path.resolve(import.meta.dirname, '../..')

const quiet = { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', PRISMA_HIDE_UPDATE_MESSAGE: '1' }

/**
 * Runs a Node script in the project's folder, and says whether it succeeded.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function tryNode(args, env = {}) {
  return (
    spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...quiet, ...env } })
      .status === 0
  )
}

/**
 * The same, but a failure ends this process too.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function node(args, env) {
  if (!tryNode(args, env)) process.exit(1)
}
