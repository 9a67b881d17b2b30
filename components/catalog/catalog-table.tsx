'use client'

import { type Cell, FlexRender, type ReactTable, type Row } from '@tanstack/react-table'
import { clsx } from 'clsx'
import { ArrowDown, ArrowUp } from 'lucide-react'
import { memo } from 'react'
import { Checkbox } from '@/components/ui/checkbox'
import { Table } from '@/components/ui/table'
import type { FoundTool } from '@/lib/catalog/match-tools'
import type { features } from './columns'

const SORTED = { asc: { aria: 'ascending', Icon: ArrowUp }, desc: { aria: 'descending', Icon: ArrowDown } } as const

export function CatalogTable({
  table,
  selectable,
}: {
  table: ReactTable<typeof features, FoundTool>
  selectable: boolean
}) {
  return (
    <Table label="Tools" className="whitespace-nowrap [&_td]:py-1.5">
      <thead>
        <tr>
          {selectable && (
            <th className="pr-0">
              <Checkbox
                aria-label="Select all on this page"
                checked={table.getIsAllRowsSelected()}
                onChange={table.getToggleAllRowsSelectedHandler()}
              />
            </th>
          )}
          {table.getHeaderGroups()[0]?.headers.map((header) => {
            const direction = header.column.getIsSorted()
            const sorted = direction ? SORTED[direction] : undefined
            return (
              <th key={header.id} aria-sort={sorted?.aria}>
                {header.column.getCanSort() ? (
                  <button
                    type="button"
                    onClick={header.column.getToggleSortingHandler()}
                    className={clsx('flex items-center gap-1 hover:text-ink', sorted && 'text-ink')}
                  >
                    <FlexRender header={header} />
                    {sorted && <sorted.Icon className="size-3" />}
                  </button>
                ) : (
                  <FlexRender header={header} />
                )}
              </th>
            )
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <ToolRow
            key={row.id}
            row={row}
            cells={row.getVisibleCells()}
            selected={selectable ? row.getIsSelected() : null}
          />
        ))}
      </tbody>
    </Table>
  )
}

type RowProps = {
  row: Row<typeof features, FoundTool>
  cells: Cell<typeof features, FoundTool>[]
  selected: boolean | null
}

/** Memoized, so that ticking one row of a thousand draws one. */
const ToolRow = memo(function ToolRow({ row, cells, selected }: RowProps) {
  return (
    <tr className={selected ? 'bg-subtle' : undefined}>
      {selected !== null && (
        <td className="pr-0">
          <Checkbox
            aria-label={`Select ${row.original.name}`}
            checked={selected}
            onChange={row.getToggleSelectedHandler()}
          />
        </td>
      )}
      {cells.map((cell) => (
        <td key={cell.id} className={cell.column.id === 'name' ? 'w-full max-w-0 min-w-56' : undefined}>
          <FlexRender cell={cell} />
        </td>
      ))}
    </tr>
  )
})
