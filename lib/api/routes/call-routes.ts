import { revealArguments, revealInput } from '@/lib/calls/reveal-arguments'
import { route } from '../route'

export const callRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/tenants/{tenant}/audit/{seq}/reveal',
    summary: "Reveal a call's arguments, on the record",
    body: revealInput,
    handle: ({ actor, params, body }) => revealArguments(actor, params.tenant, Number(params.seq), body),
  }),
]
