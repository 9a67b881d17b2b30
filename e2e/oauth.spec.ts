import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import * as modern from '@modelcontextprotocol/client'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { expect, expectAccessible, test, visit } from './support/browser'
import { createToken, publishStored } from './support/publish'
import { signIn, withToken } from './support/rest'
import { ADMIN, type RunningServer, runServer } from './support/running-server'

const INFO = { name: 'test', version: '1.0.0' }
const ANSWER = { content: [{ text: 'null' }] }

let server: RunningServer
let toolName: string
const callback = createServer((_, response) => response.end('Connected.'))

test.beforeAll(async () => {
  await once(callback.listen(0, '127.0.0.1'), 'listening')
  server = await runServer()
  const admin = await signIn(server.url)
  await admin('POST', '/api/v1/tenants', { slug: 'acme', name: 'Acme' })
  const author = withToken(server.url, await createToken(admin, 'acme', ['author']))
  toolName = (await publishStored(admin, author, 'acme')).name
})

test.afterAll(async () => {
  callback.close().closeAllConnections()
  await server.stop()
})

/** What a client remembers. It starts out knowing nothing but the endpoint. */
function memory(client_name: string) {
  const redirectUrl = `http://127.0.0.1:${(callback.address() as AddressInfo).port}/callback`
  const kept: {
    client?: modern.OAuthClientInformationMixed
    tokens?: modern.OAuthTokens
    verifier?: string
    address?: URL
    discovery?: modern.OAuthDiscoveryState
  } = {}
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: (client: typeof kept.client) => void Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens: typeof kept.tokens) => void Object.assign(kept, { tokens }),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery: typeof kept.discovery) => void Object.assign(kept, { discovery }),
    codeVerifier: () => kept.verifier!,
    saveCodeVerifier: (verifier: string) => void Object.assign(kept, { verifier }),
    redirectToAuthorization: (address: URL) => void Object.assign(kept, { address }),
  }
  return { kept, authProvider }
}

type Options = Pick<ReturnType<typeof memory>, 'authProvider'>

function viaSdk(transport: StreamableHTTPClientTransport | SSEClientTransport) {
  const client = new Client(INFO)
  const finish = (returned: URLSearchParams) => transport.finishAuth(returned.get('code')!)
  return { client, connect: () => client.connect(transport), finish }
}

const CLIENTS = {
  'sdk over HTTP': (url: string, options: Options) => viaSdk(new StreamableHTTPClientTransport(new URL(url), options)),
  'sdk over SSE': (url: string, options: Options) => viaSdk(new SSEClientTransport(new URL(`${url}/sse`), options)),
  'client on localhost': (url: string, options: Options) => {
    const client = new modern.Client(INFO, { versionNegotiation: { mode: { pin: '2026-07-28' } } })
    const transport = new modern.StreamableHTTPClientTransport(new URL(url.replace('127.0.0.1', 'localhost')), options)
    const finish = (returned: URLSearchParams) => transport.finishAuth(returned)
    return { client, connect: () => client.connect(transport), finish }
  },
}

for (const [name, dial] of Object.entries(CLIENTS)) {
  test(`${name} signs in by OAuth, refreshes, and is cut off @postgres`, async ({ openPage }) => {
    const { kept, authProvider } = memory(name)
    const first = dial(`${server.url}/mcp/acme`, { authProvider })
    await expect(first.connect()).rejects.toThrow()

    const page = await openPage(server.url, null)
    await page.goto(kept.address!.href)
    await page.getByLabel('Email').fill(ADMIN.email)
    await page.getByLabel('Password').fill(ADMIN.password)
    await page.getByRole('button', { name: 'Sign in' }).click()
    await expect(page.getByRole('heading', { name: 'Allow access to acme?' })).toBeVisible()
    await expect(page.getByText(name, { exact: true })).toBeVisible()
    await expect(page.getByRole('checkbox', { checked: true })).toHaveAttribute('value', 'read')
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Allow' }).click()
    await page.waitForURL(/\/callback/)
    await first.finish(new URL(page.url()).searchParams)

    const { client, connect } = dial(`${server.url}/mcp/acme`, { authProvider })
    await connect()
    expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual([toolName])
    const call = () => client.callTool({ name: toolName, arguments: {} })
    expect(await call()).toMatchObject(ANSWER)

    const before = kept.tokens!
    kept.tokens = { ...before, access_token: 'csa_lapsed' }
    expect(await call()).toMatchObject(ANSWER)
    expect(kept.tokens.refresh_token).not.toBe(before.refresh_token)

    await visit(page, '/settings/tokens')
    await page.getByRole('button', { name: `Revoke: ${name}` }).click()
    await page.getByRole('button', { name: 'Revoke', exact: true }).click()
    await expect(page.getByRole('table', { name: 'Ended' })).toContainText(name)
    await expect(call()).rejects.toThrow()
    await client.close()
    for (const secret of [before.access_token, before.refresh_token]) expect(server.output()).not.toContain(secret)
  })
}
