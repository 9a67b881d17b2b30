import { lose } from '../core/machine'
import { allocate, modelled } from '../core/objects'
import { get } from '../core/properties'
import { listOf, toArray } from '../core/sequences'
import { type Call, isActive, isCallable, isObj, NOTHING, type Values } from '../core/values'
import { call } from '../language/calls'
import { arg, type Owners, unfollowed } from './tables'

export function proxyOwners(): Owners {
  return {
    Proxy: { construct: makeProxy, statics: { revocable: unfollowed('Proxy') } },
    WeakRef: {
      construct: (made) => {
        const reference = allocate(made.at, 'WeakRef')
        reference.addTo('values', arg(made, 0))
        return [reference]
      },
      members: { deref: ({ self }) => (isObj(self) ? [...self.slot('values'), undefined] : NOTHING) },
    },
  }
}

/** Nothing is proven past a proxy. Its `get` and `apply` traps are followed only to show what they lead to. */
function makeProxy(made: Call): Values {
  const { at } = made
  lose(at, 'The analysis does not follow Proxy.')
  const [targets, handlers] = [arg(made, 0), arg(made, 1)]
  const trap = (name: string) => get(at, handlers, name).filter(isActive)
  const proxy = modelled(at, 'proxy', (later) =>
    trap('apply').length > 0
      ? call(later.at, trap('apply'), handlers, listOf(targets, [later.self], [toArray(later.at, later.args, 'trap')]))
      : call(later.at, targets.filter(isCallable), [later.self], later.args),
  )
  proxy.intercept = (site, selector) =>
    trap('get').length > 0
      ? call(site, trap('get'), handlers, listOf(targets, [selector], [proxy]))
      : get(site, targets, selector)
  return [proxy]
}
