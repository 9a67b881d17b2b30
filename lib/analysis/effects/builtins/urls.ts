import { originsOf } from '../context/origins'
import { iterate } from '../core/iteration'
import type { Site } from '../core/machine'
import { allocate, type Obj, UNLISTED } from '../core/objects'
import { listOf, toArray } from '../core/sequences'
import { holdsTenantData } from '../core/tenant-data'
import { type Text, toTexts } from '../core/texts'
import { BOOLEAN, type Call, gather, isObj, NUMBER, STRING, UNDEFINED, union, type Values } from '../core/values'
import { call } from '../language/calls'
import { arrayOf, iteratorOf } from './arrays'
import { arg, gives, inputsOf, type Owners } from './tables'

const AFTER_THE_HOST: Values = ['pathname', 'search', 'hash']

export function urlOwners(): Owners {
  const text = gives(STRING)
  const strings = (made: Call) => iteratorOf(made.at, text(made))
  return {
    URL: {
      construct: makeUrl,
      statics: { canParse: () => [BOOLEAN], parse: (made) => [...makeUrl(made), null] },
      members: {
        'href origin protocol username password host hostname port pathname search hash': [STRING],
        searchParams: [undefined],
        'toString toJSON': ({ self }) => (isObj(self) && self.kind === 'URL' ? hrefOf(self) : [STRING]),
      },
    },
    URLSearchParams: {
      construct: (made) => {
        iterate(made.at, arg(made, 0))
        return [absorb(searchParams(made.at), made)]
      },
      members: {
        size: [NUMBER],
        'append set delete sort': (made) => {
          if (isObj(made.self)) absorb(made.self, made)
          return UNDEFINED
        },
        get: gives(STRING, null),
        getAll: (made) => arrayOf(made.at, text(made)),
        has: () => [BOOLEAN],
        toString: text,
        'keys values': strings,
        entries: ({ at, self }) => iteratorOf(at, isObj(self) ? self.slot('pairs') : []),
        forEach: (made) => {
          call(made.at, arg(made, 0), arg(made, 1), listOf(text(made), text(made), [made.self]))
          return UNDEFINED
        },
      },
    },
  }
}

export function absorb(obj: Obj, made: Call): Obj {
  if (holdsTenantData(obj.m, inputsOf(made))) obj.addTo('tenant', [true])
  return obj
}

function searchParams(at: Site): Obj {
  const params = allocate(at, 'URLSearchParams')
  params.addTo('pairs', [toArray(at, listOf([STRING], [STRING]), 'pair')])
  return params
}

function makeUrl(made: Call): Values {
  const { at } = made
  const url = absorb(allocate(at, 'URL'), made)
  const bases = gather(arg(made, 1), (base) => (base === undefined ? UNDEFINED : toTexts(at.m, [base])))
  const origins = gather(toTexts(at.m, arg(made, 0)), (text) =>
    gather(bases, (base) => originsOf(text, base as Text | undefined)),
  )
  url.addTo('origins', origins)
  // Such an `href` does not start with its origin.
  if (toTexts(at.m, union(arg(made, 0), arg(made, 1))).some(namesUser)) url.addTo('origins', [null])
  if (!url.filled) {
    url.fill(new Map([...currentParts(url), ['searchParams', [searchParams(at)]]]))
    at.m.spawn(() => {
      for (const [name, values] of currentParts(url)) url.put(name, values)
      // The parts are really accessors, which another prototype may lack.
      if (url.slot('protos').length > 1) url.put(STRING, [UNLISTED])
    })
  }
  return [url]
}

function namesUser(text: Text): boolean {
  const start = typeof text === 'string' ? text : text.prefix
  return [undefined, 'https://base.invalid'].some((base) => {
    const url = start.includes('@') && URL.canParse(start, base) && new URL(start, base)
    return url && url.username + url.password !== ''
  })
}

function currentParts(url: Obj): [string, Values][] {
  return [
    ['href', hrefOf(url)],
    ['origin', gather(currentOrigins(url), (origin) => [origin ?? STRING])],
  ]
}

/** Null stands for any origin. */
function currentOrigins(url: Obj): Values {
  const moved = url.slot('written').some((name) => !AFTER_THE_HOST.includes(name))
  return moved ? [...new Set([...url.slot('origins'), null])] : url.slot('origins')
}

export function hrefOf(url: Obj): Values {
  const tenant = holdsTenantData(url.m, [url])
  return gather(currentOrigins(url), (origin) => [url.m.text(origin === null ? '' : `${String(origin)}/`, tenant)])
}
