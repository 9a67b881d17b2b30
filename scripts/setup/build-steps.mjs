import fs from 'node:fs'
import path from 'node:path'
import { node, root } from './run.mjs'
import { whenChanged } from './when-changed.mjs'

export async function buildServer() {
  const client = {
    inputs: ['prisma', 'package-lock.json'],
    output: 'lib/db/generated',
    message: 'Generating the database client…',
  }
  await whenChanged(client, () =>
    // `generate` never runs the schema engine, but downloads it unless it is pointed at some file.
    node(['node_modules/prisma/build/index.js', 'generate', '--schema', 'prisma'], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    }),
  )
  const server = {
    inputs: ['lib', 'prisma', 'package-lock.json', 'scripts/setup'],
    output: 'dist',
    message: 'Building the server…',
  }
  await whenChanged(server, async () => {
    const { build } = await import('esbuild')
    fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true })
    await build({
      absWorkingDir: root,
      // Each `*.entry.ts` runs as a process or thread of its own.
      entryPoints: fs
        .readdirSync(path.join(root, 'lib'), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.entry.ts'))
        .map((file) => ({ in: `lib/${file}`, out: path.basename(file, '.entry.ts') })),
      outdir: 'dist',
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      packages: 'external',
    })
    fs.chmodSync(path.join(root, 'dist/countersign.js'), 0o755)
  })
}

export async function buildDashboard() {
  const inputs = ['app', 'components', 'lib', 'prisma', 'next.config.ts', 'package-lock.json']
  await whenChanged({ inputs, output: '.next', message: 'Building the dashboard (about a minute)…' }, () => {
    node(['node_modules/next/dist/bin/next', 'build'])
    replaceLinks(path.join(root, '.next/node_modules'))
  })
}

/**
 * Next links to the packages that it does not bundle, and `npm pack` drops links.
 * @param {string} folder
 */
function replaceLinks(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name)
    if (entry.isDirectory() && entry.name.startsWith('@')) replaceLinks(file)
    if (!entry.isSymbolicLink()) continue
    const target = fs.realpathSync(file)
    fs.unlinkSync(file)
    fs.cpSync(target, file, {
      recursive: true,
      filter: (from) => !/^(test|docs|benchmarks)$/.test(path.relative(target, from)),
    })
  }
}
