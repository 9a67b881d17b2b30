// Installs the package outside the checkout and runs the review loop on it, sandbox and all.
// It installs from a tarball, or with --git from this repository's last commit.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { connectClient, textOf } from '@/e2e/support/mcp-clients'
import { signIn, withToken } from '@/e2e/support/rest'
import { runServer } from '@/e2e/support/running-server'
import { ROOT } from '@/lib/testing/scratch'
import { toolArguments } from '@/lib/testing/tool-arguments'

const SHIPPED =
  /^(\.next\/|dist\/|docs\/|examples\/|prisma\/migrations\/|(package\.json|next\.config\.ts|README\.md|CHANGELOG\.md|LICENSE)$)/
const PRIVATE = /(^|\/)(\.env|\.countersign|secret$)/

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'countersign-package-'))
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 26, stdio: ['ignore', 'pipe', 'inherit'] })

function pack(): string {
  const [{ filename, files, size }] = JSON.parse(
    npm(ROOT, 'pack', '--json', '--foreground-scripts=false', '--pack-destination', folder),
  )
  const strays = files
    .map((file: { path: string }) => file.path)
    .filter((file: string) => !SHIPPED.test(file) || PRIVATE.test(file))
  assert.deepEqual(strays, [], 'The tarball holds files that it should not')
  console.log(`Packed ${files.length} files, ${(size / 2 ** 20).toFixed(1)} MiB.`)
  return path.join(folder, filename)
}

try {
  fs.writeFileSync(path.join(folder, 'package.json'), '{}')
  npm(
    folder,
    'install',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    process.argv.includes('--git') ? `git+${pathToFileURL(ROOT)}` : pack(),
  )
  const server = await runServer({ bin: path.join(folder, 'node_modules/.bin/countersign'), args: ['--examples'] })
  const admin = await signIn(server.url)
  const {
    items: [example],
  } = await admin('GET', '/api/v1/tools?q=bridge_post')
  const { token } = await admin('POST', `/api/v1/tenants/${example.tenant}/tokens`, {
    name: 'check',
    scopes: ['read', 'author'],
  })
  const input = toolArguments({
    name: 'packaged',
    handlerFunction: "async () => new URL('https://example.com/ran').pathname",
  })
  const { id, hash } = await withToken(server.url, token)('POST', `/api/v1/tenants/${example.tenant}/tools`, input)

  for (const page of ['/', '/tools', `/tools/${id}`, '/sources', '/audit', '/overview', '/settings/policy']) {
    const response = await admin.raw('GET', page)
    assert.equal(response.status, 200, page)
    const script = (await response.text()).match(/src="(\/_next\/static\/[^"]+)"/)?.[1] ?? '/no-script'
    assert.equal((await admin.raw('GET', script)).status, 200, script)
  }
  const client = await connectClient(`${server.url}/mcp/${example.tenant}`, token)
  await assert.rejects(client.call('packaged'))
  await admin('POST', `/api/v1/tools/${id}/reviews`, { hash, decision: 'approve' })
  assert.equal(textOf(await client.call('packaged')), '/ran')
  await client.close()
  await server.stop()
  assert.doesNotMatch(server.output(), /error/i)
  console.log(`The installed package runs the review loop on Node ${process.version}.`)
} finally {
  fs.rmSync(folder, { recursive: true, force: true })
}
