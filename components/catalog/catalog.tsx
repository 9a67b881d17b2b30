'use client'

import { functionalUpdate, useTable } from '@tanstack/react-table'
import { clsx } from 'clsx'
import { Columns3, Download, SearchX } from 'lucide-react'
import Link from 'next/link'
import { useMemo } from 'react'
import { Button, buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { countOf } from '@/components/ui/count-of'
import { EmptyState } from '@/components/ui/empty-state'
import { Menu, MenuCheckbox } from '@/components/ui/menu'
import { PageHeader } from '@/components/ui/page'
import { withQuery } from '@/components/ui/with-query'
import type { Query } from '@/lib/api/route'
import type { ToolPage } from '@/lib/catalog/find-tools'
import { CatalogTable } from './catalog-table'
import { columns, DEFAULT_COLUMNS, features } from './columns'
import { FilterBar } from './filter-bar'
import { Pager } from './pager'
import { SelectionBar } from './selection-bar'
import { type NamedFilter, useCatalogAddress } from './use-catalog-address'

type Props = { page: ToolPage; list: Query; filters: NamedFilter[]; mayDecide: boolean }

export function Catalog({ page, list, filters, mayDecide }: Props) {
  const address = useCatalogAddress(filters, DEFAULT_COLUMNS)
  const { sort } = address.state
  const shown = address.columns
  const sorting = useMemo(() => [{ id: sort.replace(/^-/, ''), desc: sort.startsWith('-') }], [sort])
  const columnVisibility = useMemo(
    () => Object.fromEntries(columns.flatMap(({ id }) => (id ? [[id, shown.includes(id)]] : []))),
    [shown],
  )
  const table = useTable({
    features,
    columns,
    data: page.items,
    meta: { list },
    // With the hash in its id, a tool that changes drops out of the selection.
    getRowId: ({ id, hash }) => `${id} ${hash}`,
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    state: { sorting, columnVisibility },
    onSortingChange(update) {
      const [by] = functionalUpdate(update, sorting)
      if (by) address.set({ sort: `${by.desc ? '-' : ''}${by.id}` })
    },
    onColumnVisibilityChange(update) {
      const visible = functionalUpdate(update, columnVisibility)
      address.setColumns(Object.keys(visible).filter((id) => visible[id]))
    },
  })

  const actions = (
    <>
      <Menu
        trigger={
          <Button size="sm">
            <Columns3 /> Columns
          </Button>
        }
      >
        {table
          .getAllLeafColumns()
          .filter((column) => column.getCanHide())
          .map((column) => (
            <MenuCheckbox
              key={column.id}
              checked={column.getIsVisible()}
              onCheckedChange={() => column.toggleVisibility()}
            >
              {String(column.columnDef.header)}
            </MenuCheckbox>
          ))}
      </Menu>
      {['csv', 'json'].map((format) => (
        <a
          key={format}
          download
          href={withQuery('/api/v1/exports/tools', { format, ...list })}
          aria-label={`Export ${format.toUpperCase()}`}
          className={buttonClass({ size: 'sm' })}
        >
          <Download /> {format.toUpperCase()}
        </a>
      ))}
    </>
  )

  return (
    <>
      <PageHeader
        title="Catalog"
        description={<span role="status">{countOf(page.total, 'tool')}</span>}
        actions={actions}
      />
      <FilterBar filters={filters} facets={page.facets} address={address} />
      <div aria-busy={address.loading} className={clsx(address.loading && 'opacity-60 transition-opacity delay-150')}>
        <Card flush>
          {page.items.length > 0 ? (
            <CatalogTable table={table} selectable={mayDecide} />
          ) : (
            <NoTools onClear={address.filtered || page.total > 0 ? address.clear : undefined} />
          )}
        </Card>
      </div>
      {page.total > 0 && <Pager page={page} list={list} address={address} />}
      {mayDecide && (
        <SelectionBar
          selected={table.getSelectedRowModel().rows.map((row) => row.original)}
          onClear={() => table.resetRowSelection(true)}
        />
      )}
    </>
  )
}

function NoTools({ onClear }: { onClear?: () => void }) {
  if (onClear)
    return (
      <EmptyState
        icon={<SearchX />}
        title="No tool matches"
        actions={<Button onClick={onClear}>Clear the filters</Button>}
      >
        Each filter’s menu shows how many tools its other values would give.
      </EmptyState>
    )
  return (
    <EmptyState
      title="The catalog is empty"
      actions={
        <Link href="/sources" prefetch={false} className={buttonClass()}>
          Add a source
        </Link>
      }
    >
      Import a file of tools, connect an MCP server, or let an agent create a tool.
    </EmptyState>
  )
}
