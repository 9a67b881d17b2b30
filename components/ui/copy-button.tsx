'use client'

import { Check, Copy } from 'lucide-react'
import { useState } from 'react'
import { Button } from './button'

type Props = { text: string; label?: string; iconOnly?: boolean }

export function CopyButton({ text, label = 'Copy', iconOnly }: Props) {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null)
  async function copy() {
    try {
      await navigator.clipboard.writeText(text)
      setOutcome('copied')
    } catch {
      setOutcome('failed')
    }
  }
  const worded = !iconOnly || outcome === 'failed'
  return (
    <Button
      variant={iconOnly ? 'ghost' : 'secondary'}
      size={worded ? 'sm' : 'icon'}
      aria-label={label}
      title={label}
      onClick={copy}
      onBlur={() => setOutcome(null)}
    >
      {outcome === 'copied' ? <Check /> : <Copy />}
      {worded && (outcome === 'failed' ? 'Blocked: select and copy it' : outcome ? 'Copied' : label)}
    </Button>
  )
}
