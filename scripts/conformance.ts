// Runs the tool scenarios of the MCP conformance suite against the built server, in both eras of the protocol.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { startProxy } from '@/e2e/support/proxy'
import { createToken, decide, publishUpstream } from '@/e2e/support/publish'
import { signIn } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import type { Tool } from '@/lib/catalog/tool-view'
import { serveTools } from '@/lib/mcp/fixtures/serve-tools'
import { scenarioTools } from './conformance/scenario-tools'

const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12'
const NODE_NEEDED = 22

const BOTH_ERAS = [
  'tools-list',
  'tools-call-simple-text',
  'tools-call-image',
  'tools-call-audio',
  'tools-call-embedded-resource',
  'tools-call-mixed-content',
  'tools-call-error',
  'tools-call-with-progress',
  'json-schema-2020-12',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
]
const SCENARIOS = {
  '2025-11-25': ['server-initialize', 'server-session-lifecycle', 'ping', ...BOTH_ERAS],
  '2026-07-28': [
    'server-stateless',
    'caching',
    'http-header-validation',
    'http-custom-header-server-validation',
    ...BOTH_ERAS,
  ],
}

/** Checks that ask for something which Countersign does not offer. */
const DO_NOT_APPLY: Record<string, string> = {
  'sep-2575-server-rejects-undeclared-capability': 'no tool needs a capability of the client',
  'sep-2575-missing-capability-http-400': 'no tool needs a capability of the client',
  'sep-2549-prompts-list-caching-hints': 'there are no prompts',
  'sep-2549-resources-list-caching-hints': 'there are no resources',
  'sep-2549-resources-templates-list-caching-hints': 'there are no resources',
}

type Check = { id: string; status: string; errorMessage?: string }

async function runScenario(url: string, version: string, scenario: string, folder: string): Promise<Check[]> {
  const options = ['--url', url, '--spec-version', version, '--scenario', scenario, '--output-dir', folder]
  const child = spawn('npx', ['--yes', SUITE, 'server', ...options], { stdio: ['ignore', 'ignore', 'inherit'] })
  await once(child, 'exit')
  const [results] = fs.existsSync(folder) ? fs.readdirSync(folder) : []
  if (!results) throw new Error(`The suite gave no results for ${scenario}.`)
  return JSON.parse(fs.readFileSync(path.join(folder, results, 'checks.json'), 'utf8'))
}

function report(scenario: string, checks: Check[]): boolean {
  const passed = checks.filter(({ status }) => status === 'SUCCESS')
  console.log(`  ${scenario}: ${passed.length} passed`)
  for (const { id, status, errorMessage = '' } of checks) {
    if (status === 'SUCCESS' || status === 'INFO') continue
    console.log(`    ${id}: ${DO_NOT_APPLY[id] ? `does not apply (${DO_NOT_APPLY[id]})` : `${status} ${errorMessage}`}`)
  }
  return passed.length > 0 && checks.every(({ id, status }) => status !== 'FAILURE' || id in DO_NOT_APPLY)
}

if (Number.parseInt(process.versions.node, 10) < NODE_NEEDED) {
  console.error(`The conformance suite needs Node ${NODE_NEEDED} or later, and this is ${process.version}.`)
  process.exit(2)
}

const server = await runServer()
const closers: (() => unknown)[] = [server.stop]
try {
  const admin = await signIn(server.url)
  let spare: Tool
  const upstream = await serveTools(
    scenarioTools(async () => {
      spare = await decide(admin, spare, spare.serving ? 'revoke' : 'approve')
    }),
  )
  closers.push(upstream.close)
  await admin('POST', '/api/v1/tenants', { slug: 'conformance', name: 'Conformance' })
  const tools = await publishUpstream(admin, 'conformance', upstream.url)
  spare = tools.find(({ name }) => name === 'test_spare') as Tool

  // The suite cannot send a token, so a proxy adds one.
  const token = await createToken(admin, 'conformance', ['read', 'author', 'inspect'])
  const proxy = await startProxy([server.port], { authorization: `Bearer ${token}` })
  closers.push(proxy.close)

  for (const [version, scenarios] of Object.entries(SCENARIOS)) {
    console.log(`Protocol ${version}`)
    for (const scenario of scenarios) {
      const folder = path.join(server.storage.dataDir, 'conformance', version, scenario)
      const checks = await runScenario(`${proxy.url}/mcp/conformance`, version, scenario, folder)
      if (!report(scenario, checks)) process.exitCode = 1
    }
  }
  console.log(process.exitCode ? 'Some checks failed.' : 'Every check that applies passed.')
} finally {
  for (const close of closers) await close()
}
