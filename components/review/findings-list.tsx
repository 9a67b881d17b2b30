'use client'

import { useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { SafeText } from '@/components/ui/safe-text'
import { ReasonDialog } from './judge/reason-dialog'
import type { Screen } from './load-screen'
import { Section } from './section'
import type { Lit } from './source/source-view'

type Props = { screen: Screen; reload: () => Promise<void>; onShow: (lit: Lit) => void }

export function FindingsList({ screen: { tool, shown, may }, reload, onShow }: Props) {
  const [waiving, setWaiving] = useState<string | null>(null)
  const findings = shown.report.findings
  return (
    <Section title={`Findings (${findings.length})`}>
      <ul className="flex flex-col gap-2.5">
        {findings.map(({ rule, severity, message, remedy, place: { field, line, column } }, at) => {
          const waived = shown.waivedRules.includes(rule)
          return (
            <li key={at}>
              <div className="flex min-h-7 items-center gap-2">
                <Badge tone={waived || severity === 'low' ? 'neutral' : severity} className="capitalize">
                  {waived ? 'waived' : severity}
                </Badge>
                <code className="mr-auto text-xs text-muted">{rule}</code>
                {field === 'handlerFunction' && line && (
                  <Button variant="ghost" size="sm" onClick={() => onShow([{ line, column }])}>
                    Line {line}
                  </Button>
                )}
                {!waived && may.decide && shown.hash === tool.hash && (
                  <Button variant="ghost" size="sm" aria-label={`Waive ${rule}`} onClick={() => setWaiving(rule)}>
                    Waive
                  </Button>
                )}
              </div>
              <SafeText block text={message} className={waived ? 'text-muted' : undefined} />
              {!waived && <SafeText block text={`In ${field}. ${remedy}`} className="text-xs text-muted" />}
            </li>
          )
        })}
      </ul>
      {waiving && (
        <ReasonDialog
          title={`Waive ${waiving}`}
          description="The waiver covers this rule on this revision, and no later one."
          verb="Waive"
          path={`/api/v1/tools/${tool.id}/waivers`}
          body={{ hash: shown.hash, rule: waiving }}
          reload={reload}
          onClose={() => setWaiving(null)}
        />
      )}
    </Section>
  )
}
