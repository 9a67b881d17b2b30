'use client'

import { Ellipsis, Gauge, Pause, Play, ShieldOff } from 'lucide-react'
import { useState } from 'react'
import { DECISION_LABELS } from '@/components/tool/decision-labels'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Menu, MenuItem } from '@/components/ui/menu'
import { Select } from '@/components/ui/select'
import { RADII } from '@/lib/definition/radius'
import type { Screen } from '../load-screen'
import { ReasonDialog } from './reason-dialog'

/** The rarer judgements, each of which asks for a reason. */
export function ToolActions({ screen: { tool, shown, may }, reload }: { screen: Screen; reload: () => Promise<void> }) {
  const [asked, setAsked] = useState<'assess' | 'suspend' | 'resume' | 'revoke' | null>(null)
  if (!may.decide && !may.suspend) return null
  const base = `/api/v1/tools/${tool.id}`
  const shared = { reload, onClose: () => setAsked(null) }
  const suspended = tool.suspendedBy === 'tool'

  return (
    <>
      <Menu
        trigger={
          <Button size="icon" aria-label="More actions">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem disabled={!may.decide} onSelect={() => setAsked('assess')}>
          <Gauge /> Assess the radius
        </MenuItem>
        <MenuItem disabled={!may.suspend} onSelect={() => setAsked(suspended ? 'resume' : 'suspend')}>
          {suspended ? <Play /> : <Pause />} {suspended ? 'Resume' : 'Suspend'}
        </MenuItem>
        {tool.liveHash && tool.status !== 'approved' && (
          <MenuItem disabled={!may.decide} onSelect={() => setAsked('revoke')}>
            <ShieldOff /> Revoke the live revision too
          </MenuItem>
        )}
      </Menu>
      {asked === 'assess' && (
        <ReasonDialog
          {...shared}
          title="Assess the radius"
          description={`It is ${tool.radius} now. Raising holds at once and outlasts new revisions. Lowering needs the approvals of the higher radius, and lasts for this revision.`}
          verb="Assess"
          path={`${base}/assessments`}
          body={{ hash: shown.hash }}
        >
          <Field label="Radius">
            <Select name="radius">
              {RADII.filter((radius) => radius !== tool.radius)
                .toReversed()
                .map((radius) => (
                  <option key={radius}>{radius}</option>
                ))}
            </Select>
          </Field>
        </ReasonDialog>
      )}
      {asked === 'suspend' && (
        <ReasonDialog
          {...shared}
          reasonOptional
          title="Suspend this tool"
          description="Calls are refused at once. Its approvals are kept, and resuming undoes it."
          verb="Suspend"
          path={`${base}/suspend`}
        />
      )}
      {asked === 'resume' && (
        <ReasonDialog
          {...shared}
          reasonOptional
          title="Resume this tool"
          description="If its sign-off stands, agents can call it again."
          verb="Resume"
          path={`${base}/resume`}
        />
      )}
      {asked === 'revoke' && (
        <ReasonDialog
          {...shared}
          reasonOptional
          title="Revoke this tool"
          description={DECISION_LABELS.revoke.means}
          verb="Revoke"
          path={`${base}/reviews`}
          body={{ hash: shown.hash, decision: 'revoke' }}
        />
      )}
    </>
  )
}
