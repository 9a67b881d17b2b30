import { formatBytes, LIMITS } from '@/lib/definition/limits'
import { AppError } from '@/lib/runtime/app-error'

/** The body's bytes. It stops reading at the limit, whatever the length header says. */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  const tooLarge = () => new AppError('too_large', `The request is larger than the limit of ${formatBytes(limit)}.`)
  const declared = request.headers.get('content-length')
  if (Number(declared) > limit) throw tooLarge()
  // Node's HTTP parser holds a body to its declared length, and reading it whole avoids the cost of a web stream.
  if (declared !== null) return Buffer.from(await request.arrayBuffer())

  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > limit) throw tooLarge()
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export async function readJson(request: Request): Promise<unknown> {
  const bytes = await readBody(request, LIMITS.requestBytes)
  try {
    return bytes.length === 0 ? {} : JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    // V8's message quotes the text around the fault, which may be a secret.
    const place = (error as Error).message.match(/ at position \d+/)?.[0] ?? ''
    throw new AppError('invalid', `The body is not valid UTF-8 JSON${place}.`)
  }
}
