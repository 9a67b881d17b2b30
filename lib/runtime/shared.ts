/**
 * One value for the whole process. The launcher and each of Next's bundles hold their own copy of every module, so
 * pools, workers and caches cannot live in module variables.
 */
export function shared<T>(name: string, create: () => T): T {
  const store = globalThis as Record<symbol, unknown>
  const key = Symbol.for(`countersign.${name}`)
  store[key] ??= create()
  return store[key] as T
}
