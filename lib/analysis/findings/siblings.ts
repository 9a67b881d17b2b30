import type { Report } from '@/lib/analysis/report'
import type { Definition } from '@/lib/definition/definition'
import { excerpt } from './quote'
import { finding } from './rules'
import { wordSet, wordsOf } from './words'

export type Sibling = Pick<Definition, 'name' | 'description'>

type Sketch = { name: string; words: Set<string>; keys: number[] }

/** The share of their words that two descriptions must have in common. */
const ALIKE = 0.85
const [BANDS, ROWS, BUCKET_SIZE] = [8, 3, 6]
const SMALL_WORDS = wordSet('a an the of and its it this that is are')

/**
 * The tools that a model chooses between. Min-hashing puts like descriptions in the same small buckets, so each tool
 * is compared with a few others however many there are.
 */
export class Siblings {
  private readonly buckets = new Map<number, Sketch[]>()
  private readonly sketches = new WeakMap<Sibling, Sketch>()

  constructor(tools: Sibling[] = []) {
    for (const tool of tools) this.add(tool)
  }

  add(tool: Sibling): void {
    const sketch = sketchOf(tool)
    this.sketches.set(tool, sketch)
    for (const key of sketch.keys) {
      const bucket = this.buckets.get(key)
      if (!bucket) this.buckets.set(key, [sketch])
      else if (bucket.length < BUCKET_SIZE) bucket.push(sketch)
    }
  }

  /** The report, with a finding if a sibling of another name is too like the tool. */
  compare(tool: Sibling, report: Report): Report {
    const { name, words, keys } = this.sketches.get(tool) ?? sketchOf(tool)
    const candidates = new Set(keys.flatMap((key) => this.buckets.get(key) ?? []))
    const twin = [...candidates].find((other) => other.name !== name && areAlike(words, other.words))
    if (!twin) return report
    const message = `${excerpt(twin.name)} is described in nearly the same words, so a model may pick either.`
    return { ...report, findings: [...report.findings, finding('too-alike', 'description', message)] }
  }
}

function sketchOf({ name, description = '' }: Sibling): Sketch {
  const words = new Set(wordsOf(description).filter((word) => !SMALL_WORDS.has(word)))
  if (words.size === 0) return { name, words, keys: [] }
  const hashes = [...words].map((word) => {
    let hash = 0
    for (let index = 0; index < word.length; index++) hash = mix(hash + word.charCodeAt(index))
    return hash
  })
  const keys = Array.from({ length: BANDS }, (_, band) => {
    let key = band
    for (let row = 0; row < ROWS; row++) {
      const seed = mix(1 + band * ROWS + row)
      key = mix(key ^ hashes.reduce((least, hash) => Math.min(least, mix(hash ^ seed)), Infinity))
    }
    return key
  })
  return { name, words, keys }
}

function mix(value: number): number {
  const spread = Math.imul(value ^ (value >>> 16), 0x45d9f3b)
  return Math.imul(spread ^ (spread >>> 15), 0x2c1b3c6d) >> 1
}

function areAlike(a: Set<string>, b: Set<string>): boolean {
  if (Math.min(a.size, b.size) < ALIKE * Math.max(a.size, b.size)) return false
  let shared = 0
  for (const word of a) if (b.has(word)) shared++
  return shared / (a.size + b.size - shared) >= ALIKE
}
