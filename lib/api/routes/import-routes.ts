import type { Route } from '../route'

export const importRoutes: Route[] = []
