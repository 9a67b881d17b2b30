import { RadiusBadge } from '@/components/tool/radius-badge'
import { Card } from '@/components/ui/card'
import { Checkbox } from '@/components/ui/checkbox'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Textarea } from '@/components/ui/textarea'
import { RADII } from '@/lib/definition/radius'
import type { PolicyView } from '@/lib/policy/get-policy'

const LISTS = [
  ['sensitiveCollections', 'Sensitive collections', 'A tool that reads one is at least high.'],
  ['forbiddenCollections', 'Forbidden collections', 'A tool that names one cannot be approved.'],
  ['forbiddenHosts', 'Forbidden hosts', 'The same, on any port.'],
] as const

/** With `inherits`, the instance's policy is the floor. */
export function PolicyFields({ view: { policy, instance, own }, inherits }: { view: PolicyView; inherits: boolean }) {
  const floor = inherits ? instance : null
  const lockedOff = (allowed: boolean | undefined) => (allowed === false ? " The instance's policy has this off." : '')
  return (
    <>
      <Card title="Approvals" description="How many different people must sign off, for each blast radius.">
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
          {RADII.map((radius) => (
            <Field key={radius} label={<RadiusBadge radius={radius} />}>
              <Input
                name={`approvals.${radius}`}
                type="number"
                required
                min={floor?.approvals[radius] ?? 1}
                max={5}
                defaultValue={policy.approvals[radius]}
              />
            </Field>
          ))}
        </div>
        <div className="mt-4 flex flex-col gap-3">
          <Checkbox
            name="ownerMayApprove"
            label="A token's owner may approve what it wrote"
            hint={`The record says when they do. Nobody can approve what they wrote themselves.${lockedOff(floor?.ownerMayApprove)}`}
            defaultChecked={policy.ownerMayApprove}
            disabled={floor?.ownerMayApprove === false}
          />
          <Checkbox
            name="bulkMayApproveCritical"
            label="A bulk approval may include critical tools"
            hint={`It never includes a contradicted or unproven tool, or one with a high finding.${lockedOff(floor?.bulkMayApproveCritical)}`}
            defaultChecked={policy.bulkMayApproveCritical}
            disabled={floor?.bulkMayApproveCritical === false}
          />
        </div>
      </Card>

      <Card title="Time">
        <div className="grid gap-4 sm:grid-cols-3">
          <Field label="Approvals expire after (days)" hint="An expired tool stops serving and returns to the queue.">
            <Input
              name="approvalDays"
              type="number"
              step="any"
              min={0}
              max={floor?.approvalDays ?? undefined}
              required={Boolean(floor?.approvalDays)}
              placeholder="Never"
              defaultValue={policy.approvalDays ?? ''}
            />
          </Field>
          <Field label="Warn beforehand (days)" hint="By webhook, and in the audit log.">
            <Input
              name="warningDays"
              type="number"
              step="any"
              required
              min={floor?.warningDays ?? 0}
              defaultValue={policy.warningDays}
            />
          </Field>
          <Field
            label="Approve automatically after (minutes)"
            hint={`Only a low tool with three proven claims and no high or medium finding.${lockedOff(floor ? floor.autoApproveAfterMinutes !== null : undefined)}`}
          >
            <Input
              name="autoApproveAfterMinutes"
              type="number"
              step="any"
              min={floor?.autoApproveAfterMinutes ?? 0}
              placeholder="Never"
              disabled={floor?.autoApproveAfterMinutes === null}
              defaultValue={policy.autoApproveAfterMinutes ?? ''}
            />
          </Field>
        </div>
      </Card>

      <Card title="Collections and hosts" description="One name on each line.">
        <div className="grid gap-4 sm:grid-cols-3">
          {LISTS.map(([name, label, hint]) => (
            <Field
              key={name}
              label={label}
              hint={floor?.[name].length ? `${hint} From the instance: ${floor[name].join(', ')}.` : hint}
            >
              <Textarea
                name={name}
                rows={4}
                spellCheck={false}
                className="font-mono"
                defaultValue={own[name]?.join('\n')}
              />
            </Field>
          ))}
        </div>
      </Card>
    </>
  )
}
