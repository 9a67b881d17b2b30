import type { ExampleTenant } from '../example'
import { billingReviewed } from './billing-reviewed'
import { billingWaiting } from './billing-waiting'

export const billing: ExampleTenant = {
  slug: 'example-billing',
  name: 'Billing (example)',
  tools: [...billingReviewed, ...billingWaiting],
  documents: {
    customers: [
      { id: 'cus-alder', name: 'Alder Joinery', email: 'accounts@alder.example.com' },
      { id: 'cus-brook', name: 'Brook Street Bakery', email: 'office@brook.example.com' },
    ],
    invoices: [
      { id: 'inv-1000', customerId: 'cus-brook', cents: 18_000, dueOn: '2026-08-15', status: 'paid' },
      { id: 'inv-1001', customerId: 'cus-alder', cents: 125_000, dueOn: '2026-09-30', status: 'open' },
      { id: 'inv-1002', customerId: 'cus-brook', cents: 42_050, dueOn: '2026-10-15', status: 'open' },
      { id: 'inv-1003', customerId: 'cus-alder', cents: 9900, dueOn: '2026-11-20', status: 'open' },
      { id: 'inv-1004', customerId: 'cus-brook', cents: 42_050, dueOn: '2027-01-31', status: 'open' },
    ],
    invoice_drafts: [
      { id: 'dra-1', customerId: 'cus-alder', cents: 64_000 },
      { id: 'dra-2', customerId: 'cus-brook', cents: 7500 },
    ],
    payments: [{ id: 'pay-501', invoiceId: 'inv-1000', reference: 'CARD-2210', cents: 18_000 }],
  },
}
