import type { Route } from '../route'

export const handlerRoutes: Route[] = []
