/**
 * Runs inside the sandbox, from its source text, so it can refer to nothing outside itself. It leaves only the documented
 * globals and freezes every built-in: the analysis assumes that `map` and `then` are what they seem.
 */
export function harden(): void {
  const { defineProperty, freeze, getOwnPropertyDescriptor, getPrototypeOf } = Object
  const globals = globalThis as unknown as Record<string, unknown>
  const iterators = globals.Iterator as Record<string, (value: unknown) => object>

  // No global leads to these.
  const roots: unknown[] = [
    globalThis,
    function* () {},
    async () => {},
    async function* () {},
    [].values(),
    ''[Symbol.iterator](),
    ''.matchAll(/a/g),
    new Map().keys(),
    new Set().keys(),
    new URLSearchParams().keys(),
    [].values().map(Number),
    iterators.from?.({ next() {} }),
    iterators.concat?.([]),
    iterators.zip?.([]),
    iterators.zipKeyed?.({}),
  ]
  for (const name of ['eval', 'queueMicrotask', 'performance', 'DOMException', 'InternalError']) {
    roots.push(globals[name])
    delete globals[name]
  }
  // Their setters keep a value inside the engine, which freezing would not prevent.
  Reflect.deleteProperty(Error, 'prepareStackTrace')
  defineProperty(Error, 'stackTraceLimit', { value: 10 })

  // Inheriting a frozen property forbids assigning to it, so those that ordinary code assigns become accessors.
  const allowShadowing = (holder: object, key: PropertyKey, value: unknown) =>
    defineProperty(holder, key, {
      get: () => value,
      set(own) {
        defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true })
      },
    })
  const isShadowed = (holder: object, key: PropertyKey) =>
    [Object.prototype, Function.prototype, Error.prototype].some((prototype) => prototype === holder) ||
    holder instanceof Error ||
    ['toString', 'toLocaleString', 'toJSON', 'valueOf'].includes(key as string)

  const seen = new Set(roots)
  for (const holder of seen as Set<object>) {
    if (Object(holder) !== holder) continue
    seen.add(getPrototypeOf(holder))
    for (const key of Reflect.ownKeys(holder)) {
      const { value, writable, configurable } = getOwnPropertyDescriptor(holder, key) as PropertyDescriptor
      if (writable && configurable && isShadowed(holder, key)) allowShadowing(holder, key, value)
      const { get, set } = getOwnPropertyDescriptor(holder, key) as PropertyDescriptor
      seen.add(value).add(get).add(set)
    }
  }
  for (const holder of seen) freeze(holder)
}
