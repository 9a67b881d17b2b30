const HOUR = 3600

/** How long a tool has waited, as the overview groups it. */
export const AGES = {
  hour: { label: 'under an hour', seconds: HOUR },
  day: { label: 'an hour to a day', seconds: 24 * HOUR },
  week: { label: 'a day to a week', seconds: 7 * 24 * HOUR },
  longer: { label: 'over a week', seconds: Number.POSITIVE_INFINITY },
} as const

export type Age = keyof typeof AGES
export const AGE_NAMES = Object.keys(AGES) as Age[]

export function ageOf(seconds: number): Age {
  return AGE_NAMES.find((age) => seconds < AGES[age].seconds) ?? 'longer'
}

/** A serving tool with no call in this many days is idle. */
export const IDLE_DAYS = 30
