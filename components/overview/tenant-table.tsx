import Link from 'next/link'
import { Table } from '@/components/ui/table'
import { RADII } from '@/lib/definition/radius'
import type { Overview } from '@/lib/overview/get-overview'
import { linkTo, RADIUS_FILLS } from './links'

export function TenantTable({ tenants }: { tenants: Overview['tenants'] }) {
  return (
    <Table label="Tenants" className="[&_:is(td,th):nth-child(n+3)]:text-right">
      <thead>
        <tr>
          {['Tenant', 'Radius mix', 'Critical', 'Tools', 'Serving', 'Waiting', 'Over a week', 'Idle'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tenants.map(({ tenant, radii, tools, serving, waiting, backlog, idle }) => {
          const figure = (count: number, filters: Record<string, string>) => (
            <td className="tabular-nums">
              {count === 0 ? (
                <span className="text-muted">0</span>
              ) : (
                <a href={linkTo('/tools', tenant, filters)} className="link">
                  {count.toLocaleString('en')}
                </a>
              )}
            </td>
          )
          const mix = RADII.map((radius) => `${radii[radius]} ${radius}`).join(', ')
          return (
            <tr key={tenant}>
              <th scope="row" className="font-medium whitespace-nowrap">
                <Link href={linkTo('/overview', tenant)} prefetch={false} data-row className="link">
                  {tenant}
                </Link>
              </th>
              <td className="w-1/4 min-w-32">
                <span
                  role="img"
                  aria-label={mix}
                  title={mix}
                  className="flex h-2.5 gap-px overflow-clip rounded-sm bg-subtle"
                >
                  {RADII.map(
                    (radius) =>
                      radii[radius] > 0 && (
                        <span key={radius} className={RADIUS_FILLS[radius]} style={{ flexGrow: radii[radius] }} />
                      ),
                  )}
                </span>
              </td>
              {figure(radii.critical, { radius: 'critical' })}
              {figure(tools, {})}
              {figure(serving, { serving: 'true' })}
              {figure(waiting, { status: 'quarantined' })}
              {figure(backlog.longer, { waited: 'longer' })}
              {figure(idle, { idle: 'true' })}
            </tr>
          )
        })}
      </tbody>
    </Table>
  )
}
