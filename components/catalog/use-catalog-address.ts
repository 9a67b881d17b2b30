'use client'

import {
  parseAsArrayOf,
  parseAsInteger,
  parseAsNativeArrayOf,
  parseAsString,
  useQueryState,
  useQueryStates,
} from 'nuqs'
import { useMemo, useTransition } from 'react'
import type { Filter, FilterName } from '@/lib/catalog/filters'

/** The filters come from the server as data, which keeps their schema's library out of the browser. */
export type NamedFilter = Filter & { name: FilterName }

const valuesParser = parseAsNativeArrayOf(parseAsString)
const viewParsers = {
  q: parseAsString.withDefault(''),
  waited: parseAsString,
  idle: parseAsString,
  forMe: parseAsString,
  sort: parseAsString.withDefault('name'),
  limit: parseAsInteger.withDefault(50),
  cursor: parseAsString,
}

export type CatalogAddress = ReturnType<typeof useCatalogAddress>

/** All of the catalog's state, kept in the URL. */
export function useCatalogAddress(filters: NamedFilter[], defaultColumns: string[]) {
  const [loading, startTransition] = useTransition()
  const parsers = useMemo(() => {
    const values = Object.fromEntries(filters.map(({ name }) => [name, valuesParser]))
    return { ...(values as Record<FilterName, typeof valuesParser>), ...viewParsers }
  }, [filters])
  const [state, setState] = useQueryStates(parsers, { shallow: false, history: 'push', startTransition })
  const [columns, setColumns] = useQueryState('columns', parseAsArrayOf(parseAsString).withDefault(defaultColumns))

  /** Any change starts again from the first page, unless it names a cursor. */
  const set = (changes: Partial<typeof state>, history?: 'replace') =>
    setState({ cursor: null, ...changes }, { history })
  return {
    state,
    set,
    loading,
    columns,
    setColumns,
    filtered:
      Boolean(state.q || state.waited || state.idle || state.forMe) ||
      filters.some(({ name }) => state[name].length > 0),
    clear: () =>
      set({
        ...Object.fromEntries(filters.map(({ name }) => [name, []])),
        q: '',
        waited: null,
        idle: null,
        forMe: null,
      }),
    toggle(name: FilterName, value: string) {
      const chosen = state[name]
      set({ [name]: chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value] })
    },
  }
}
