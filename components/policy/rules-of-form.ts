import { RADII } from '@/lib/definition/radius'
import type { PolicyView } from '@/lib/policy/get-policy'
import type { Rules } from '@/lib/policy/policy'

/** The form as rules. A value that is merely inherited is left out, so that it goes on following the instance. */
export function rulesOfForm(form: FormData, { policy, own }: PolicyView): Rules {
  const text = (name: string) => String(form.get(name) ?? '').trim()
  const numberOrNull = (name: string) => (text(name) === '' ? null : Number(text(name)))
  const list = (name: string) =>
    text(name)
      .split(/[\n,]/)
      .map((item) => item.trim())
      .filter(Boolean)
  const chosen = (values: object, inForce: object, saved: object = {}) =>
    Object.fromEntries(
      Object.entries(values).filter(([key, value]) => key in saved || value !== inForce[key as keyof object]),
    )

  const approvals = Object.fromEntries(RADII.map((radius) => [radius, Number(text(`approvals.${radius}`))]))
  const single = {
    ownerMayApprove: form.has('ownerMayApprove'),
    bulkMayApproveCritical: form.has('bulkMayApproveCritical'),
    approvalDays: numberOrNull('approvalDays'),
    warningDays: Number(text('warningDays')),
    autoApproveAfterMinutes: numberOrNull('autoApproveAfterMinutes'),
  }
  return {
    approvals: chosen(approvals, policy.approvals, own.approvals),
    ...chosen(single, policy, own),
    sensitiveCollections: list('sensitiveCollections'),
    forbiddenCollections: list('forbiddenCollections'),
    forbiddenHosts: list('forbiddenHosts'),
  }
}
