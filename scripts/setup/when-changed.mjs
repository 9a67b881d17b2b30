import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { root } from './run.mjs'

/** @param {string} input @returns {string[]} */
function filesIn(input) {
  const stat = fs.statSync(path.join(root, input), { throwIfNoEntry: false })
  if (!stat?.isDirectory()) return stat ? [input] : []
  return fs
    .readdirSync(path.join(root, input))
    .filter((name) => !/^(generated|testing|fixtures)$|\.test\.ts$/.test(name))
    .sort()
    .flatMap((name) => filesIn(`${input}/${name}`))
}

/**
 * Runs a step unless its output folder was made from exactly these inputs.
 * @param {{ inputs: string[], output: string, message: string }} step
 * @param {() => unknown} run
 */
export async function whenChanged({ inputs, output, message }, run) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(path.join(root, file)))
  const digest = hash.digest('hex')
  const stamp = path.join(root, output, '.made-from')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return
  console.error(message)
  fs.rmSync(stamp, { force: true })
  await run()
  fs.writeFileSync(stamp, digest)
}
