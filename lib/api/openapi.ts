import { z } from 'zod'
import { config } from '@/lib/runtime/config'
import type { Route } from './route'

const jsonSchema = (schema: z.ZodType) => {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  return rest
}

const problem = z.object({
  title: z.string(),
  status: z.int(),
  code: z.string().describe('Stable, for programs.'),
  detail: z.string().describe('The cause and the fix, for people.'),
  faults: z
    .array(z.object({ field: z.string(), message: z.string(), line: z.int().optional(), column: z.int().optional() }))
    .optional(),
})

/** OpenAPI 3.1, from the table of routes and the zod schemas that validate their input. */
export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(route) }
  return {
    openapi: '3.1.0',
    info: { title: 'Countersign', version: '1' },
    servers: [{ url: config().url }],
    security: [{ token: [] }, { cookie: [] }],
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: {
          type: 'apiKey',
          in: 'header',
          name: 'Cookie',
          description: 'From POST /api/auth/sign-in/email. Writes also need a matching Origin.',
        },
      },
      responses: {
        Problem: { description: 'RFC 9457', content: { 'application/problem+json': { schema: jsonSchema(problem) } } },
      },
    },
    paths,
  }
}

function operation({ method, path, summary, body, query, status, public: open }: Route): object {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }))
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {}
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }))
  const content =
    body === 'bytes' ? { 'application/octet-stream': {} } : body && { 'application/json': { schema: jsonSchema(body) } }
  return {
    operationId: `${method}${path.replace(/^\/api(\/v1)?/, '')}`.toLowerCase().replace(/\W+/g, '_').replace(/_$/, ''),
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: content && { content },
    security: open ? [] : undefined,
    responses: { [status ?? '2XX']: { description: 'Done' }, default: { $ref: '#/components/responses/Problem' } },
  }
}
