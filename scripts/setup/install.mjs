import { spawnSync } from 'node:child_process'
import { root } from './run.mjs'
import { whenChanged } from './when-changed.mjs'

export async function install() {
  const step = { inputs: ['package-lock.json'], output: 'node_modules', message: 'Installing dependencies…' }
  await whenChanged(step, () => {
    // No dependency needs its install script, so none gets to run one.
    const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund'
    if (spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status !== 0) process.exit(1)
  })
}
