import { loadExamples } from '@/lib/examples/load-examples'
import { route } from '../route'

export const exampleRoutes = [
  route({
    method: 'POST',
    path: '/api/v1/examples',
    summary: 'Load the example tenants whose slugs are free',
    handle: ({ actor }) => loadExamples(actor),
  }),
]
