import { Badge } from '@/components/ui/badge'
import { exceeds, RADII, type Radius } from '@/lib/definition/radius'

export function RadiusBadge({ radius }: { radius: Radius }) {
  return (
    <Badge tone={radius} title={`Blast radius: ${radius}`} className="capitalize">
      <svg viewBox="0 0 12 12" aria-hidden="true" fill="currentColor">
        {RADII.map((step, index) => (
          <rect
            key={step}
            x={index * 3.2}
            y={8 - index * 2.3}
            width="2.2"
            height={3 + index * 2.3}
            rx="0.6"
            opacity={exceeds(step, radius) ? 0.25 : 1}
          />
        ))}
      </svg>
      {radius}
    </Badge>
  )
}
