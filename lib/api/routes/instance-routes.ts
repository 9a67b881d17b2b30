import { z } from 'zod'
import { sql } from '@/lib/db/db'
import { getOverview } from '@/lib/overview/get-overview'
import { AppError } from '@/lib/runtime/app-error'
import { route } from '../route'

export const instanceRoutes = [
  route({
    method: 'GET',
    path: '/api/health',
    summary: 'Whether this replica is ready',
    public: true,
    async handle() {
      await sql('SELECT 1').catch(() => Promise.reject(new AppError('unavailable', 'The database is out of reach.')))
      return { status: 'ready' }
    },
  }),
  route({
    method: 'GET',
    path: '/api/v1/overview',
    summary: 'Get the figures of the overview',
    query: z.object({ tenant: z.string().optional() }),
    handle: ({ actor, query }) => getOverview(actor, query.tenant?.toString()),
  }),
]
