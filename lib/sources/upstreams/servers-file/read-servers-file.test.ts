import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readServersFile } from './read-servers-file'

const project = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-servers-'))
afterAll(() => fs.rmSync(project, { recursive: true }))

function read(content: string | Buffer | object, env = {}, name = 'mcp.json') {
  const file = path.join(project, name)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  return Object.fromEntries(readServersFile(file, env))
}

test('reads Claude’s form, with variables and defaults', () => {
  const mcpServers = {
    files: { command: 'npx', args: ['-y', 'files', '${ROOT:-/srv}', 8080], env: { KEY: '${KEY}', DEBUG: true } },
    remote: { type: 'http', url: 'https://${HOST}/mcp', headers: { Authorization: 'Bearer ${KEY}' } },
    older: { type: 'sse', url: 'https://example.com/sse' },
  }
  expect(read({ mcpServers, globalShortcut: '' }, { KEY: '$&${HOST}', HOST: 'example.com' })).toEqual({
    files: { command: 'npx', args: ['-y', 'files', '/srv', '8080'], env: { KEY: '$&${HOST}', DEBUG: 'true' } },
    remote: { url: 'https://example.com/mcp', headers: { Authorization: 'Bearer $&${HOST}' }, transport: 'auto' },
    older: { url: 'https://example.com/sse', headers: {}, transport: 'sse' },
  })
})

test('reads VS Code’s form, as Windows saves it, with comments, inputs and an env file', () => {
  fs.writeFileSync(path.join(project, '.env'), '\uFEFFA=1\r\nB="two"\r\nDATABASE_URL=postgresql://ours\r\n')
  const text = `\uFEFF{ // Ours.
    "inputs": [{ "type": "promptString", "id": "api-key", "password": true }],
    "servers": { "local": {
      "type": "stdio", "command": "node", "args": ["\${workspaceFolder}\${/}server.js",], "cwd": "tools",
      "envFile": "\${workspaceFolder}/.env", "env": { "A": "\${input:api-key}", "C": "\${env:C}", "D": null },
    }, },
  }`.replaceAll('\n', '\r\n')
  expect(read(text, { MCP_INPUT_API_KEY: 'key', C: 'three' }, '.vscode/mcp.json').local).toEqual({
    command: 'node',
    args: [path.join(project, 'server.js')],
    cwd: path.join(project, 'tools'),
    env: { A: 'key', B: 'two', C: 'three' },
  })
})

test('reads the other places and spellings that clients use', () => {
  const url = 'https://example.com/mcp'
  const servers = { a: { httpUrl: url }, b: { serverUrl: url }, c: { type: 'streamable-http', url, autoApprove: [] } }
  expect(Object.values(read({ mcp: { servers } }))).toEqual(Array(3).fill({ url, headers: {}, transport: 'auto' }))
})

test.each([
  [{ command: 'a', env: { KEY: '${env:KEY}' } }, 'Set the environment variable KEY'],
  [{ command: 'a', env: { KEY: '${input:my-key}' } }, 'MCP_INPUT_MY_KEY'],
  [{ command: 'a', args: ['${DATABASE_URL}'] }, 'DATABASE_URL is Countersign’s own'],
  [{ command: 'a', env: { S: '${env:COUNTERSIGN_SECRET}' } }, 'COUNTERSIGN_SECRET is Countersign’s own'],
  [{ command: 'a', envFile: 'gone.env' }, 'envFile cannot be read'],
  [{ command: 'a', disabled: true }, 'disabled'],
  [{ type: 'ws', url: 'wss://example.com' }, 'must be http or sse'],
  [{ url: 'example.com/mcp' }, 'http or https'],
])('%j cannot be used, says why, and spoils no other server', (entry, why) => {
  const env = { DATABASE_URL: 'postgresql://ours', COUNTERSIGN_SECRET: 'ours' }
  expect(read({ mcpServers: { entry, good: { command: 'b' } } }, env)).toEqual({
    entry: { unusable: expect.stringContaining(why) },
    good: { command: 'b', args: [], env: {} },
  })
})

test.each([
  ['', 'Line 1 is not valid JSON'],
  ['{"mcpServers": {\n"a": {"command": hush}}}', /Line 2 is not valid JSON \(\w+\)\.$/],
  ['{"tools": []}', 'no `mcpServers` or `servers`'],
  ['{"mcpServers": {"a": {"args": []}}}', 'mcpServers.a: Give either a `command` or a `url`'],
  ['{"mcpServers": {"a": {"command": "x", "args": "-y"}}}', 'mcpServers.a.args'],
  ['{"mcpServers": {"a": {"command": "x"},\n"a": {"command": "y"}}}', 'Line 2 gives “a” a second time'],
  ['{"mcpServers": {"a": {"command": "x"}}, "servers": {"a": {"command": "y"}}}', 'names “a” twice'],
  [Buffer.from('\uFEFF{"servers": {}}', 'utf16le'), 'Save it as UTF-8'],
])('refuses %j whole', (content, cause) => {
  expect(() => read(content)).toThrow(cause)
})
