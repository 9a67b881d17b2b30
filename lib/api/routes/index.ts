import { openApiDocument } from '../openapi'
import { type Route, route } from '../route'
import { accessRoutes } from './access-routes'
import { auditRoutes } from './audit-routes'
import { callRoutes } from './call-routes'
import { catalogRoutes } from './catalog-routes'
import { exampleRoutes } from './example-routes'
import { handlerRoutes } from './handler-routes'
import { importRoutes } from './import-routes'
import { incidentRoutes } from './incident-routes'
import { instanceRoutes } from './instance-routes'
import { policyRoutes } from './policy-routes'
import { reviewRoutes } from './review-routes'
import { upstreamRoutes } from './upstream-routes'
import { webhookRoutes } from './webhook-routes'

export const ROUTES: Route[] = [
  accessRoutes,
  auditRoutes,
  exampleRoutes,
  handlerRoutes,
  callRoutes,
  catalogRoutes,
  importRoutes,
  incidentRoutes,
  instanceRoutes,
  policyRoutes,
  reviewRoutes,
  upstreamRoutes,
  webhookRoutes,
  route({
    method: 'GET',
    path: '/api/v1/openapi.json',
    summary: 'Get this document',
    public: true,
    handle: async () => openApiDocument(ROUTES),
  }),
].flat()
