import fs from 'node:fs'
import path from 'node:path'
import { AppError } from '@/lib/runtime/app-error'
import { writeAtomically } from '../write-atomically'
import { type Checkpoint, parseCheckpoint } from './checkpoint'

/** The newest checkpoint of each chain, by chain. They lie in the data folder, out of the database's reach. */
export type Held = Map<string, Checkpoint>

export const heldFile = (dataDir: string): string => path.join(dataDir, 'checkpoints.jsonl')

export function readHeld(dataDir: string): Held {
  const file = heldFile(dataDir)
  const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : []
  const held: Held = new Map()
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue
    const checkpoint = parseCheckpoint(line.trim())
    if (!checkpoint)
      throw new AppError(
        'unavailable',
        `Line ${index + 1} of ${file} is not a checkpoint. Restore the file from a copy.`,
      )
    held.set(checkpoint.chain, checkpoint)
  }
  return held
}

/** Never goes back: a checkpoint replaces only one that it is not behind. */
export async function hold(dataDir: string, checkpoints: Checkpoint[]): Promise<void> {
  const held = readHeld(dataDir)
  for (const checkpoint of checkpoints) {
    const earlier = held.get(checkpoint.chain)
    if (!earlier || earlier.size < checkpoint.size || earlier.head === checkpoint.head)
      held.set(checkpoint.chain, checkpoint)
  }
  await writeAtomically(heldFile(dataDir), [...held.values()].map((each) => `${JSON.stringify(each)}\n`).join(''))
}
