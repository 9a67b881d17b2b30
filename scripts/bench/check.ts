import { execFile } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { ROOT } from '@/lib/testing/scratch'
import { storedTool } from './make-tools'
import { elapsedMs } from './measure'

const COUNT = 10_000

/** Handlers a second through the whole command: starting, reading, verdicts, findings, hashes and printing. */
export async function measureCheck(): Promise<number> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-bench-'))
  const file = path.join(folder, 'tools.json')
  fs.writeFileSync(file, JSON.stringify(Array.from({ length: COUNT }, (_, number) => storedTool(number))))
  const args = [path.join(ROOT, 'dist/countersign.js'), 'check', file, '--format', 'json']
  const check = () =>
    new Promise((resolve, reject) =>
      // Some of the tools claim less than they do, so it exits 1.
      execFile(process.execPath, args, { maxBuffer: 2 ** 28 }, (error) =>
        error?.code === 1 ? resolve(null) : reject(error),
      ),
    )
  return (COUNT * 1000) / (await elapsedMs(check).finally(() => fs.rmSync(folder, { recursive: true })))
}
