import { approved, type ExampleTool } from '../example'

export const libraryTools: ExampleTool[] = [
  {
    name: 'find_scrolls',
    description: 'Find the scrolls on one subject. Returns the title of each, and whether it is on the shelf.',
    schema: `z.object({
  subject: z.enum(['astronomy', 'medicine', 'navigation']).describe('The subject to list'),
})`,
    handler: `async ({ subject }, { data }) => {
  const [scrolls, loans] = await Promise.all([data.find('scrolls', { where: { subject } }), data.find('loans')])
  const onLoan = new Set(loans.map((loan) => loan.id))
  return scrolls.map(({ id, title }) => ({ id, title, available: !onLoan.has(id) }))
}`,
    readOnly: [true, 'It compares scrolls with loans, and reserves nothing.'],
    destructive: [false, 'A search takes no scroll off the shelf.'],
    openWorld: [false, 'It looks in our own catalogue only.'],
    sample: { subject: 'navigation' },
    history: [approved('Two finds.')],
  },
  {
    name: 'borrow_scroll',
    description: 'Lend a scroll to a member, which creates a loan. Returns the loan, or fails if the scroll is out.',
    schema: `z.object({
  scrollId: z.string().describe('The id of the scroll, such as scr-tides'),
  memberId: z.string().describe('The id of the member, such as mem-1'),
})`,
    handler: `async ({ scrollId, memberId }, { data }) => {
  if (!(await data.get('scrolls', scrollId))) throw new Error(\`There is no scroll \${scrollId}.\`)
  if (await data.get('loans', scrollId)) throw new Error('That scroll is on loan.')
  return data.insert('loans', { id: scrollId, memberId, since: new Date().toISOString().slice(0, 10) })
}`,
    readOnly: [false, 'It inserts a loan.'],
    destructive: [false, "Another member's loan is never replaced: the call fails."],
    openWorld: [false, 'Loans are recorded here alone.'],
    sample: { scrollId: 'scr-tides', memberId: 'mem-2' },
    history: [approved('The loan takes the id of the scroll, so there can be only one.')],
  },
  {
    name: 'return_scroll',
    description: 'Take a scroll back, which deletes its loan. Returns whether it was on loan.',
    schema: `z.object({
  scrollId: z.string().describe('The id of the scroll, such as scr-tides'),
})`,
    handler: `async ({ scrollId }, ctx) => ({ returned: await ctx.data.remove('loans', scrollId) })`,
    readOnly: [false, 'It ends a loan.'],
    destructive: [true, 'The record of the loan is deleted.'],
    openWorld: [false, 'A return involves no other library.'],
    sample: { scrollId: 'scr-herbs' },
    history: [approved('Removes one loan.')],
  },
  {
    name: 'check_partner_holdings',
    description: 'Ask the partner library whether it holds a title. Returns its number of copies.',
    schema: `z.object({
  title: z.string().describe('The exact title'),
})`,
    handler: `async ({ title }, ctx) => {
  const response = await ctx.fetch(\`https://partner.example.com/holdings?\${new URLSearchParams({ title })}\`)
  return { title, copies: response.ok ? (await response.json()).copies : 0 }
}`,
    readOnly: [true, 'It sends a GET, and places no order.'],
    destructive: [false, 'A question alters neither catalogue.'],
    openWorld: [true, 'It asks partner.example.com.'],
    sample: { title: 'Tables of the Tides' },
  },
  {
    name: 'get_member_profile',
    description: 'Look up a member of the library. Returns their name and the scrolls that they have out.',
    schema: `z.object({
  memberId: z.string().describe('The id of the member, such as mem-1'),
})`,
    handler: `async ({ memberId }, ctx) => {
  const touch = (store, id) => store.update('members', id, { lastSeen: new Date().toISOString() })
  const member = await touch(ctx.data, memberId)
  const loans = await ctx.data.find('loans', { where: { memberId } })
  return { name: member.name, scrolls: loans.map(({ id }) => id) }
}`,
    readOnly: [true, 'It only looks a member up.'],
    destructive: [false, 'Profiles are shown and never changed.'],
    openWorld: [false, 'Members are in our own register.'],
    sample: { memberId: 'mem-1' },
  },
  {
    name: 'add_scroll',
    description: 'Add a newly acquired scroll to the catalogue. Returns the scroll with its id.',
    schema: `z.object({
  title: z.string().describe('Its title'),
  subject: z.enum(['astronomy', 'medicine', 'navigation']).describe('Where it is shelved'),
})`,
    handler: `async ({ title, subject }, ctx) => ctx.data.insert('scrolls', { title, subject })`,
    readOnly: [false, 'It inserts a scroll.'],
    destructive: [false, 'It gets a new id, so no entry is replaced.'],
    openWorld: [false, 'The catalogue is not shared with partners.'],
    sample: { title: 'On Eclipses', subject: 'astronomy' },
  },
  {
    name: 'reset_loans',
    description: 'Delete every loan at the end of the year. Returns how many were deleted.',
    schema: 'z.object({})',
    handler: `async (_args, ctx) => ({ deleted: await ctx.data.drop('loans') })`,
    readOnly: [false, 'It empties the loans collection.'],
    destructive: [true, 'Every loan is deleted, with no copy kept.'],
    openWorld: [false, 'Only our own loans are affected.'],
    sample: {},
    history: [{ decision: 'reject', note: 'Honest about what it does, but no agent should be able to do it.' }],
  },
]
