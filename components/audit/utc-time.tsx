/** Evidence is compared across machines, so its times are exact and in one zone. */
export function UtcTime({ at }: { at: string }) {
  return (
    <time dateTime={at} title={at} className="whitespace-nowrap tabular-nums">
      {at.slice(0, 19).replace('T', ' ')}
    </time>
  )
}
