import { Download, FileText } from 'lucide-react'
import { addressOf, readQuery } from '@/components/audit/audit-query'
import { chainApi } from '@/components/audit/chain-names'
import { EvidenceReport } from '@/components/audit/evidence-report'
import { orRefusal } from '@/components/audit/or-refusal'
import { PrintButton } from '@/components/audit/print-button'
import { QueryForm } from '@/components/audit/query-form'
import type { SearchParams } from '@/components/catalog/list-query'
import { orNotFound } from '@/components/shell/or-not-found'
import { Alert } from '@/components/ui/alert'
import { Button, buttonClass } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/empty-state'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Select } from '@/components/ui/select'
import { TabTitle } from '@/components/ui/tab-title'
import { requirePerson } from '@/lib/access/require-person'
import { INSTANCE_CHAIN } from '@/lib/audit/chain'
import { findChains } from '@/lib/audit/chain-access'
import { getEvidenceReport } from '@/lib/audit/report/get-evidence-report'

export default async function ReportPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const [person, query] = [await requirePerson(), readQuery(await searchParams)]
  const tenants = (await orNotFound(findChains(person))).filter((chain) => chain !== INSTANCE_CHAIN)
  const tenant = tenants.find((slug) => (query.tenant ? slug === query.tenant : tenants.length === 1))
  const report = tenant ? await orRefusal(getEvidenceReport(person, tenant, { from: query.from, to: query.to })) : null
  const made = report instanceof Error ? null : report
  const day = (name: string) => String(query[name] ?? '').slice(0, 10)
  return (
    <>
      <TabTitle name="Evidence report" />
      <QueryForm
        key={JSON.stringify(query)}
        label="Tenant and period"
        className="flex flex-wrap items-end gap-2 print:hidden"
      >
        <Field label="Tenant" className="w-48">
          <Select name="tenant" defaultValue={tenant} required>
            <option value="">Choose…</option>
            {tenants.map((slug) => (
              <option key={slug}>{slug}</option>
            ))}
          </Select>
        </Field>
        <Field label="First day (UTC)">
          <Input name="from" type="date" defaultValue={day('from')} />
        </Field>
        <Field label="Last day (UTC)">
          <Input name="to" type="date" defaultValue={day('to')} />
        </Field>
        <Button type="submit">Make the report</Button>
        {made && (
          <div className="flex gap-2 sm:ml-auto">
            <a
              href={addressOf(chainApi(made.tenant, 'report'), { from: made.from, to: made.to })}
              download={`${made.tenant}-evidence.json`}
              className={buttonClass()}
            >
              <Download /> JSON
            </a>
            <PrintButton />
          </div>
        )}
      </QueryForm>
      {report instanceof Error && <Alert title="No report can be made">{report.message}</Alert>}
      {made && <EvidenceReport report={made} />}
      {!report && (
        <EmptyState icon={<FileText />} title="Choose a tenant">
          The report lists what was callable when, who approved it on which verdicts, and its calls and refusals.
          Without days, it covers the last 30.
        </EmptyState>
      )}
    </>
  )
}
