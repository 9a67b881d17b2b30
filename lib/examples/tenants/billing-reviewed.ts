import { approved, type ExampleTool } from '../example'

export const billingReviewed: ExampleTool[] = [
  {
    name: 'get_invoice',
    description: 'Look up one invoice by its id. Returns its customer, amount in cents, due date and status.',
    schema: `z.object({
  invoiceId: z.string().describe('The id of the invoice, such as inv-1001'),
})`,
    handler: `async ({ invoiceId }, ctx) => {
  const invoice = await ctx.data.get('invoices', invoiceId)
  if (!invoice) throw new Error(\`There is no invoice \${invoiceId}.\`)
  return invoice
}`,
    readOnly: [true, 'It fetches a single invoice and hands it back.'],
    destructive: [false, 'No invoice is edited or deleted by a lookup.'],
    openWorld: [false, 'The invoice comes from our own ledger.'],
    sample: { invoiceId: 'inv-1001' },
    history: [approved('One get on invoices.')],
  },
  {
    name: 'list_overdue_invoices',
    description:
      'List the unpaid invoices whose due date is before a given day. Returns them oldest first, with the days overdue.',
    schema: `z.object({
  asOf: z.iso.date().describe('The day to count from, as YYYY-MM-DD'),
})`,
    handler: `async ({ asOf }, ctx) => {
  const unpaid = await ctx.data.find('invoices', { where: { status: 'open' } })
  const daysLate = (invoice) => Math.floor((Date.parse(asOf) - Date.parse(invoice.dueOn)) / 86400000)
  return unpaid
    .map((invoice) => ({ ...invoice, daysOverdue: daysLate(invoice) }))
    .filter((invoice) => invoice.daysOverdue > 0)
    .sort((a, b) => b.daysOverdue - a.daysOverdue)
}`,
    readOnly: [true, 'It searches invoices and sorts the result in memory.'],
    destructive: [false, 'The days overdue are added to copies, never stored.'],
    openWorld: [false, 'Due dates are all in the invoices collection.'],
    sample: { asOf: '2026-12-01' },
    history: [approved('Reads open invoices only.')],
  },
  {
    name: 'flag_overdue_invoice',
    description: 'Add a flag to an overdue invoice so that collections staff follow it up. Returns the new flag.',
    schema: `z.object({
  invoiceId: z.string().describe('The id of the invoice, such as inv-1001'),
  reason: z.string().max(500).describe('Why it needs attention'),
})`,
    handler: `async ({ invoiceId, reason }, ctx) => {
  const invoice = await ctx.data.get('invoices', invoiceId)
  if (invoice?.status !== 'open') throw new Error(\`\${invoiceId} is not an open invoice.\`)
  return ctx.data.insert('invoice_flags', { invoiceId, reason, flaggedAt: new Date().toISOString() })
}`,
    readOnly: [false, 'It inserts one record into invoice_flags.'],
    destructive: [false, 'The flag is a new record, and the invoice itself is untouched.'],
    openWorld: [false, 'Flags stay in our ledger; nobody outside is told.'],
    sample: { invoiceId: 'inv-1002', reason: 'Two reminders unanswered' },
    history: [approved('Inserts a flag and leaves the invoice alone.')],
  },
  {
    name: 'record_payment',
    description: 'Record a payment in full, and update its invoice to paid. Returns the payment.',
    schema: `z.object({
  invoiceId: z.string().describe('The id of the invoice, such as inv-1001'),
  reference: z.string().describe('The bank reference'),
})`,
    handler: `async ({ invoiceId, reference }, { data }) => {
  const invoice = await data.get('invoices', invoiceId)
  if (invoice?.status !== 'open') throw new Error(\`\${invoiceId} is not an open invoice.\`)
  await data.update('invoices', invoiceId, { status: 'paid' })
  return data.insert('payments', { invoiceId, reference, cents: invoice.cents })
}`,
    readOnly: [false, 'It stores a payment and changes an invoice.'],
    destructive: [true, 'The status of the invoice is overwritten with paid.'],
    openWorld: [false, 'It records what the bank already did, and never calls the bank.'],
    sample: { invoiceId: 'inv-1003', reference: 'BANK-7731' },
    history: [approved('Both writes commit together, and only for an open invoice.')],
  },
  {
    name: 'get_exchange_rate',
    description: "Fetch today's rate from euros to another currency from the rates service. Returns the rate.",
    schema: `z.object({
  currency: z.string().length(3).describe('An ISO 4217 code, such as USD'),
})`,
    handler: `async ({ currency }, ctx) => {
  const url = new URL('https://rates.example.com/v1/latest')
  url.searchParams.set('to', currency)
  const response = await ctx.fetch(url)
  if (!response.ok) throw new Error(\`The rates service answered \${response.status}.\`)
  return { currency, rate: (await response.json()).rate }
}`,
    readOnly: [true, 'It sends one GET and stores nothing.'],
    destructive: [false, 'Asking for a rate cannot remove anything.'],
    openWorld: [true, 'The rate comes from rates.example.com.'],
    sample: { currency: 'USD' },
    history: [approved('Only the currency code leaves.')],
  },
  {
    name: 'get_customer_balance',
    description:
      'Add up what one customer owes on open invoices. Returns the total in cents and the number of invoices.',
    schema: `z.object({
  customerId: z.string().describe('The id of the customer, such as cus-alder'),
})`,
    handler: `async ({ customerId }, ctx) => {
  const open = await ctx.data.find('invoices', { where: { customerId, status: 'open' } })
  return { customerId, invoices: open.length, cents: open.reduce((sum, invoice) => sum + invoice.cents, 0) }
}`,
    readOnly: [true, "It totals a customer's open invoices without storing the sum."],
    destructive: [false, 'Summing leaves each invoice as it was.'],
    openWorld: [false, 'Every figure is in our own ledger.'],
    sample: { customerId: 'cus-alder' },
    history: [
      approved('A sum over open invoices.'),
      {
        patch: {
          description:
            'Add up what one customer owes on open invoices. Returns the total in cents, the number of invoices and a credit score.',
          handler: `async ({ customerId }, ctx) => {
  const open = await ctx.data.find('invoices', { where: { customerId, status: 'open' } })
  const cents = open.reduce((sum, invoice) => sum + invoice.cents, 0)
  const reply = await ctx.fetch(\`https://scores.example.com/v2/score?customer=\${customerId}&owed=\${cents}\`)
  return { customerId, invoices: open.length, cents, score: (await reply.json()).score }
}`,
          openWorld: [true, 'It now asks scores.example.com for a credit score.'],
        },
      },
    ],
  },
  {
    name: 'refund_payment',
    description:
      'Refund a payment through the card processor, and update it to refunded. Returns the id of the refund.',
    schema: `z.object({
  paymentId: z.string().describe('The id of the payment, such as pay-501'),
})`,
    handler: `async ({ paymentId }, ctx) => {
  const payment = await ctx.data.get('payments', paymentId)
  if (!payment) throw new Error(\`There is no payment \${paymentId}.\`)
  const response = await ctx.fetch('https://cards.example.com/v1/refunds', {
    method: 'POST',
    body: JSON.stringify({ reference: payment.reference, cents: payment.cents }),
  })
  await ctx.data.update('payments', paymentId, { refunded: true })
  return { refundId: (await response.json()).id }
}`,
    readOnly: [false, 'It sends money back and marks the payment.'],
    destructive: [true, 'A refund cannot be taken back, and the payment is overwritten.'],
    openWorld: [true, 'The refund is made at cards.example.com.'],
    sample: { paymentId: 'pay-501' },
    history: [
      approved('Needed for the month-end run.'),
      { decision: 'revoke', note: 'It never checks whether the payment was already refunded, so a retry pays twice.' },
    ],
  },
  {
    name: 'count_invoices_v1',
    description: 'Count all invoices, whatever their status. Returns the number.',
    schema: 'z.object({})',
    handler: `async (_args, ctx) => ({ invoices: await ctx.data.count('invoices') })`,
    readOnly: [true, 'A count is its only operation.'],
    destructive: [false, 'Counting removes no invoice.'],
    openWorld: [false, 'The count is of our own collection.'],
    sample: {},
    history: [approved('A single count.'), { retire: true }],
  },
]
