import { createHash, generateKeyPairSync, verify } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { config } from '@/lib/runtime/config'
import { closingOf, exportLines, OPERATOR, verifyLines } from '@/lib/testing/audit-log'
import { countersign } from '@/lib/testing/countersign'
import { fillChain } from '@/lib/testing/fill-chain'
import { makeTenant } from '@/lib/testing/make'
import { withServer } from '@/lib/testing/test-server'
import { INSTANCE_CHAIN } from '../chain'
import { heldFile } from '../checkpoints/held-checkpoints'
import { rotateKey } from '../checkpoints/rotate-key'
import { signHeads } from '../checkpoints/sign-heads'

withServer()

let world: Awaited<ReturnType<typeof makeTenant>>
let early: string[]
let lines: string[]
let pem: string

const get = (route: string) => fetch(config().url + route, { headers: { authorization: `Bearer ${world.secret}` } })
const brokenAt = (edited: string[], options = {}) =>
  verifyLines(edited, options).then(
    () => 'it verified',
    (error) => error.seq ?? error.message,
  )

/** What someone with the format but not the key can do. */
function relink(events: string[]) {
  let prev = '0'.repeat(64)
  return events.map((line, index) => {
    const { hash: _, ...event } = JSON.parse(line)
    const covered = JSON.stringify({ ...event, seq: index + 1, prev }).slice(0, -1)
    prev = createHash('sha256').update(covered).digest('hex')
    return `${covered},"hash":"${prev}"}`
  })
}

beforeAll(async () => {
  world = await makeTenant()
  await world.publish({ description: 'Looks up a note: “é”, 😀 and \u2028 are text like any other, "hash":"too".' })
  await world.decide(await world.create({ name: 'other' }), 'reject')
  early = await exportLines(world.tenant)
  await fillChain(world.tenant, 20)
  lines = await exportLines(world.tenant)
  pem = await (await get('/api/v1/audit/public-key')).text()
})

describe('tampering with an export names the first broken event', () => {
  const positions = () => lines.slice(0, -1).map((_, index) => index)

  test('the export itself is whole', async () => {
    expect((await verifyLines(lines)).closing).toMatchObject({ first: 1, size: lines.length - 1 })
  })

  test('any character changed', async () => {
    const edit = fc.tuple(fc.nat(lines.length - 1), fc.nat(), fc.constantFrom(...'01a"}, x'))
    await fc.assert(
      fc.asyncProperty(edit, async ([index, offset, character]) => {
        const line = lines[index]!
        const at = offset % line.length
        fc.pre(line[at] !== character)
        const found = await brokenAt(lines.with(index, line.slice(0, at) + character + line.slice(at + 1)))
        if (index < lines.length - 1) expect(found).toBe(index + 1)
        else expect(found).toBeTypeOf('number')
      }),
      { seed: 6, numRuns: 400 },
    )
  })

  test('any event dropped, swapped with the next, or repeated', async () => {
    for (const index of positions()) {
      expect(await brokenAt(lines.toSpliced(index, 1))).toBe(index + 1)
      expect(await brokenAt(lines.toSpliced(index, 2, lines[index + 1]!, lines[index]!))).toBe(index + 1)
      expect(await brokenAt(lines.toSpliced(index, 0, lines[index]!))).toBe(index + 2)
    }
  })

  test('any event edited with its own hash made right, or a well-linked one inserted', async () => {
    for (const index of positions().slice(0, -1)) {
      const forged = relink([...lines.slice(0, index), lines[index]!.replace('"at":"2', '"at":"1')]).at(-1)!
      expect(await brokenAt(lines.with(index, forged))).toBe(index + 1)
      expect(await brokenAt(lines.toSpliced(index, 0, forged))).toBe(index + 2)
    }
  })

  test('the tail or the start cut off, with or without the checkpoint', async () => {
    for (const kept of positions().slice(1)) {
      expect(await brokenAt(lines.slice(0, kept))).toBe(kept + 1)
      expect(await brokenAt([...lines.slice(0, kept), lines.at(-1)!])).toBe(kept + 1)
      expect(await brokenAt(lines.slice(kept))).toBe(1)
    }
    expect(await brokenAt(lines.slice(-1))).toBe(1)
  })

  test('a cut export cannot be closed by a scheduled checkpoint, nor its `first` be moved', async () => {
    const scheduled = JSON.stringify((await signHeads()).get(world.tenant))
    await expect(verifyLines([...lines.slice(3, -1), scheduled])).rejects.toThrow('did not close an export')
    const moved = JSON.stringify({ ...closingOf(lines), first: 4 })
    await expect(verifyLines([...lines.slice(3, -1), moved])).rejects.toThrow('was altered')
  })

  test('a chain rebuilt from end to end, or continued past its checkpoint', async () => {
    const rebuilt = relink(lines.slice(0, -1).map((line) => line.replace('Read it through.', 'Never read.')))
    await expect(verifyLines([...rebuilt, lines.at(-1)!])).rejects.toThrow('the log was rewritten')
    const head = JSON.parse(rebuilt.at(-1)!).hash
    await expect(verifyLines([...rebuilt, JSON.stringify({ ...closingOf(lines), head })])).rejects.toThrow(
      'was altered',
    )
    expect(await brokenAt([...lines.slice(0, -1), early.at(-1)!])).toBe(early.length)
  })

  test('the wrong key, or the checkpoint of another log', async () => {
    const other = generateKeyPairSync('ed25519').publicKey.export({ format: 'pem', type: 'spki' }) as string
    await expect(verifyLines(lines, { pem: other })).rejects.toThrow('its key (number 1) was not given')
    const foreign = (await exportLines(INSTANCE_CHAIN)).at(-1)!
    await expect(verifyLines([...lines.slice(0, -1), foreign])).rejects.toThrow('the checkpoint is from _instance')
  })

  test('an older export is whole by itself, and fails against a later checkpoint', async () => {
    await verifyLines(early)
    await verifyLines(lines, { witnesses: [closingOf(early), closingOf(lines)] })
    expect(await brokenAt(early, { witnesses: [closingOf(lines)] })).toBe(early.length)
  })
})

test('a range between two checkpoints verifies, and says where it starts', async () => {
  const [from, to] = [closingOf(early).size, closingOf(lines).size]
  const range = await exportLines(world.tenant, { from, to })
  expect(range.slice(0, -1)).toEqual(lines.slice(from, -1))
  expect((await verifyLines(range, { witnesses: [closingOf(early)] })).closing).toMatchObject({
    first: from + 1,
    size: to,
  })
  await expect(exportLines(world.tenant, { to: to - 1 })).rejects.toThrow(`No checkpoint ends at event ${to - 1}`)
})

test('the documented format is enough to write another verifier', () => {
  const closing = JSON.parse(lines.at(-1)!)
  let [seq, prev] = [closing.first - 1, '0'.repeat(64)]
  for (const line of lines.slice(0, -1)) {
    const hash = createHash('sha256')
      .update(line.slice(0, line.lastIndexOf(',"hash":')))
      .digest('hex')
    expect(JSON.parse(line)).toMatchObject({ seq: ++seq, chain: closing.chain, prev, hash })
    prev = hash
  }
  expect(closing).toMatchObject({ size: seq, head: prev })
  const { chain, size, head, at, keyId, first, signature } = closing
  const message = `countersign-checkpoint-1\n${chain}\n${size}\n${head}\n${at}\n${keyId}\n${first}`
  expect(verify(null, Buffer.from(message), pem, Buffer.from(signature, 'hex'))).toBe(true)
})

test('the command exits 0 when whole, 1 when broken and 2 on bad input', async () => {
  const save = (name: string, content: string) => {
    fs.writeFileSync(path.join(config().dataDir, name), content)
    return path.join(config().dataDir, name)
  }
  const fromWindows = (content: string) => `\uFEFF${content.replaceAll('\n', '\r\n')}\r\n`
  const key = ['--key', save('key.pem', fromWindows(pem))]
  const run = (content: string, ...more: string[]) => countersign(['verify', save('log', content), ...key, ...more])
  const pretty = save('pretty.json', JSON.stringify({ checkpoints: [closingOf(lines)] }, null, 2))

  expect(await run(fromWindows(lines.join('\n')), '--checkpoint', pretty)).toMatchObject({
    code: 0,
    output: expect.stringContaining(`OK. Events 1 to ${lines.length - 1} of ${world.tenant}`),
  })
  expect(await run(early.join('\n'), '--checkpoint', heldFile(config().dataDir))).toMatchObject({
    code: 1,
    output: expect.stringContaining(`FAILED at event ${early.length}.`),
  })
  expect(await run('name,age\n')).toMatchObject({ code: 2, output: expect.stringContaining('not an audit export') })
  expect(await run(lines.join('\n'), '--checkpoint', key[1]!)).toMatchObject({ code: 2 })
  expect(await countersign(['verify', 'absent.jsonl', ...key])).toEqual({
    code: 2,
    output: 'Cannot use absent.jsonl: no such file or directory.\n',
  })
})

test('after a rotation, new checkpoints need the new key and old ones still verify', async () => {
  expect(await rotateKey(OPERATOR)).toMatchObject({ keyId: 2 })
  const later = await exportLines(world.tenant)
  await expect(verifyLines(later, { pem })).rejects.toThrow('its key (number 2) was not given')
  await verifyLines(later, { witnesses: [closingOf(early)] })
  await verifyLines(lines)
})
