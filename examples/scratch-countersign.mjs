import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs/promises'
import { createServer } from 'node:net'
import os from 'node:os'
import path from 'node:path'

const BIN = path.join(import.meta.dirname, '../dist/countersign.js')

/** Runs `countersign serve` on a free port and a temporary folder, and signs in as its admin. */
export async function startCountersign() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address())
  await once(probe.close(), 'close')

  const admin = { email: 'admin@example.com', password: randomBytes(12).toString('base64url') }
  const data = await fs.mkdtemp(path.join(os.tmpdir(), 'countersign-example-'))
  // None of the caller's settings are passed on, so that it cannot touch a real database.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(COUNTERSIGN_|DATABASE_URL$)/.test(name))
  const child = spawn(process.execPath, [BIN, 'serve', '--port', String(port), '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...Object.fromEntries(inherited),
      NODE_ENV: 'production',
      COUNTERSIGN_ADMIN_EMAIL: admin.email,
      COUNTERSIGN_ADMIN_PASSWORD: admin.password,
    },
  })
  const ended = once(child, 'exit').then(() => fs.rm(data, { recursive: true, force: true }))
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => String(text).includes('is ready at') && resolve(null))
    ended.then(() => reject(new Error('Countersign did not start. Has `npm run build` been run?')))
  })

  const url = `http://127.0.0.1:${port}`
  const headers = { 'content-type': 'application/json', origin: url, cookie: '' }
  /** @param {string} method @param {string} route @param {unknown} [body] */
  const send = async (method, route, body) => {
    const response = await fetch(url + route, { method, headers, body: JSON.stringify(body) })
    if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`)
    return response
  }
  const cookies = (await send('POST', '/api/auth/sign-in/email', admin)).headers.getSetCookie()
  headers.cookie = cookies.map((cookie) => cookie.split(';')[0]).join('; ')

  return {
    url,
    admin,
    /** @param {string} method @param {string} route @param {unknown} [body] */
    api: async (method, route, body) => (await send(method, `/api/v1${route}`, body)).json(),
    stop() {
      child.kill()
      return ended
    },
  }
}
