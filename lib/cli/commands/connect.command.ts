import { parseArgs } from 'node:util'
import { runBridge } from '@/lib/mcp/bridge/run-bridge'
import { AppError } from '@/lib/runtime/app-error'
import { readToken } from '../read-token'

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  const address =
    positionals.length === 1 && /^(https?:\/\/[^@?#]+\/mcp\/[\w-]+?)(\/sse)?\/?$/.exec(positionals[0] ?? '')
  if (!address || !URL.canParse(address[1] ?? '')) {
    throw new AppError('invalid', "Give one tenant's endpoint, such as http://127.0.0.1:3000/mcp/acme.")
  }
  await runBridge(new URL(address[1] as string), readToken())
  // The stream that listens for changes would keep the process alive.
  return process.exit(0)
}
