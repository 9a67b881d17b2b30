import { execFile } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { findTools } from '@/lib/catalog/find-tools'
import { config } from '@/lib/runtime/config'
import { makeTenant, makeToken } from '@/lib/testing/make'
import { ROOT } from '@/lib/testing/scratch'
import { withServer } from '@/lib/testing/test-server'
import { toolArguments } from '@/lib/testing/tool-arguments'

withServer()

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-cli-'))
afterAll(() => fs.rmSync(cwd, { recursive: true }))

function file(name: string, content: unknown) {
  fs.writeFileSync(path.join(cwd, name), JSON.stringify(content, null, 2))
  return name
}

function countersign(args: string[], token = '') {
  const env = { ...process.env, COUNTERSIGN_TOKEN: token }
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) =>
    execFile(process.execPath, [path.join(ROOT, 'dist/countersign.js'), ...args], { cwd, env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    ),
  )
}

const KEY = ['ghp', 'a1B2'.repeat(9)].join('_')
const liar = toolArguments({
  name: 'multi_mode',
  handlerFunction: `async ({ mode }, ctx) => {\n  const key = '${KEY}' // \u001b[2J\n  if (mode === 'reset') await ctx.data.drop('notes')\n}`,
})

test('check shows a contradiction at its line, with nothing secret or able to steer a terminal', async () => {
  const { code, out } = await countersign(['check', file('tools.json', [toolArguments(), liar])])
  expect(code).toBe(1)
  expect(out).toMatch(/claim-contradicted {2}handlerFunction:3:\d+/)
  expect(out).toContain("3 |   if (mode === 'reset')")
  expect(out).toContain('<U+001B>[2J')
  expect([out.includes('\u001b'), out.includes(KEY)]).toEqual([false, false])
})

test('check gives SARIF whose results point at their rules and tools', async () => {
  const { out } = await countersign(['check', file('my tools.json', [liar]), '--format', 'sarif'])
  const { version, runs } = JSON.parse(out)
  const [{ tool, results }] = runs
  expect(version).toBe('2.1.0')
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId))
  expect(results[0]).toMatchObject({
    ruleId: 'claim-contradicted',
    level: 'error',
    locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20tools.json' }, region: { startLine: 3 } } }],
  })
})

test('check exits 2 on bad input, and still judges the sound tools beside a refused one', async () => {
  expect(await countersign(['check', 'absent\u001b.json'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('absent<U+001B>.json'),
  })
  const { code, out } = await countersign([
    'check',
    '--format=json',
    file('mixed.json', [toolArguments(), { name: 'bad' }]),
  ])
  expect(code).toBe(2)
  expect(JSON.parse(out)).toMatchObject({ tools: [{ name: 'get_note' }], refused: [{ name: 'bad' }] })
})

test('push fails until every tool is approved, and the server judges as check does', async () => {
  const { tenant, member, agent, decide } = await makeTenant()
  const { secret } = await makeToken(member, tenant, ['author'])
  const name = file('push.json', [toolArguments()])
  const push = (token = secret) =>
    countersign(['push', name, '--url', `${config().url}/`, '--tenant', tenant, '--source', 'ci'], token)

  const waiting = await push()
  const [tool] = (await findTools(agent, { tenant })).items
  expect(waiting).toMatchObject({ code: 1, out: expect.stringContaining(`${config().url}/tools/${tool!.id}`) })
  const checked = await countersign(['check', name, '--format', 'json'])
  expect([checked.code, JSON.parse(checked.out).tools]).toMatchObject([0, [{ hash: tool!.hash, claims: tool!.claims }]])

  await decide(tool!, 'approve')
  expect(await push()).toMatchObject({ code: 0 })
  expect(await push('wrong')).toMatchObject({ code: 2, err: expect.stringContaining('401') })
})
