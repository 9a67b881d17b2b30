import { RadiusBadge } from '@/components/tool/radius-badge'
import { Card } from '@/components/ui/card'
import { AGE_NAMES, AGES, IDLE_DAYS } from '@/lib/catalog/ages'
import { RADII, type Radius } from '@/lib/definition/radius'
import type { Overview } from '@/lib/overview/get-overview'
import { BarList } from './bar-list'
import { CallsChart } from './calls-chart'
import { linkTo, RADIUS_FILLS } from './links'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? ['second', 1]
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 0 }).format(
    seconds / size,
  )
}

const figure = (count: number) => count.toLocaleString('en')

export function OverviewCharts({
  overview: { totals, decisions, days },
  tenant,
}: {
  overview: Overview
  tenant?: string
}) {
  const byRadius = (counts: Record<Radius, number>, filters: Record<string, string>) =>
    RADII.toReversed().map((radius) => ({
      key: radius,
      label: <RadiusBadge radius={radius} />,
      count: counts[radius],
      fill: RADIUS_FILLS[radius],
      href: linkTo('/tools', tenant, { ...filters, radius }),
    }))
  const decided = linkTo('/audit', tenant, [
    ['type', 'tool.approved'],
    ['type', 'tool.rejected'],
  ])
  const median =
    decisions.medianSeconds === null
      ? 'Nothing has been decided yet'
      : `Median ${duration(decisions.medianSeconds)}, over the last ${figure(decisions.count)}`

  return (
    <div className="grid gap-4 md:grid-cols-2">
      <Card
        title="Radius mix"
        description={`${figure(totals.tools)} in the catalog, ${figure(totals.serving)} serving`}
      >
        <BarList bars={byRadius(totals.radii, {})} />
      </Card>
      <Card title="Backlog" description={`${figure(totals.waiting)} waiting, by how long`}>
        <BarList
          bars={AGE_NAMES.map((age) => ({
            key: age,
            label: AGES[age].label,
            count: totals.backlog[age],
            href: linkTo('/tools', tenant, { waited: age }),
          }))}
        />
      </Card>
      <Card
        title="Approved, but nobody calls them"
        description={`${figure(totals.idle)} serving with no call in ${IDLE_DAYS} days`}
      >
        <BarList bars={byRadius(totals.idleRadii, { idle: 'true' })} />
      </Card>
      <Card title="Time to decision" description={median}>
        <BarList
          bars={AGE_NAMES.map((age) => ({
            key: age,
            label: AGES[age].label,
            count: decisions.byAge[age],
            href: decided,
          }))}
        />
      </Card>
      <Card title="Calls and refusals" description={`The last ${days.length} days, in UTC`} className="md:col-span-2">
        <CallsChart days={days} tenant={tenant} />
      </Card>
    </div>
  )
}
