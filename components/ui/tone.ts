/** Colour stands for risk alone. What is not known is grey and dashed. */
export const TONES = {
  neutral: 'border-line bg-subtle text-ink',
  unknown: 'border-dashed border-muted text-muted',
  low: 'border-low/25 bg-low-soft text-low',
  medium: 'border-medium/25 bg-medium-soft text-medium',
  high: 'border-high/25 bg-high-soft text-high',
  critical: 'border-critical/30 bg-critical-soft text-critical',
}

export type Tone = keyof typeof TONES
