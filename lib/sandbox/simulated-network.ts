import { z } from 'zod'
import { checkScheme } from '@/lib/network/address-guard'
import type { Network } from './serve-fetch'

export const cannedResponse = z.strictObject({
  url: z.url().describe('Answers requests whose address starts with this.'),
  method: z.string().optional().describe('By default, any method.'),
  status: z.int().min(200).max(599).default(200),
  body: z.unknown().optional().describe('A string is sent as it is, and anything else as JSON.'),
})

const BODILESS = [204, 205, 304]

/** Dials nothing. A request gets the first canned response that fits it, or else 200 with `{}`. */
export function simulatedNetwork(responses: z.output<typeof cannedResponse>[] = []): Network {
  return {
    async clear() {},
    async send({ url, method }) {
      checkScheme(url)
      const { status = 200, body = {} } =
        responses.find(
          (canned) =>
            url.href.startsWith(new URL(canned.url).href) && (canned.method?.toUpperCase() ?? method) === method,
        ) ?? {}
      if (BODILESS.includes(status)) return new Response(null, { status })
      return typeof body === 'string' ? new Response(body, { status }) : Response.json(body, { status })
    },
    conceal: (text) => text,
  }
}
