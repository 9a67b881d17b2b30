import type { Route } from '../route'

export const upstreamRoutes: Route[] = []
