import { approved, type ExampleTool } from '../example'

export const libraryDesk: ExampleTool[] = [
  {
    name: 'list_long_loans',
    description: 'List the loans that began before a given day. Returns the scroll, the member and the start of each.',
    schema: `z.object({
  before: z.iso.date().describe('The day, as YYYY-MM-DD'),
})`,
    handler: `async ({ before }, ctx) => (await ctx.data.find('loans')).filter((loan) => loan.since < before)`,
    readOnly: [true, 'It filters loans by date.'],
    destructive: [false, 'No loan is ended, however old.'],
    openWorld: [false, 'It sends no overdue notice.'],
    sample: { before: '2026-12-01' },
    history: [approved('A find and a filter.')],
  },
  {
    name: 'place_hold',
    description: 'Add a member to the waiting list for a scroll. Returns their place in the line.',
    schema: `z.object({
  scrollId: z.string().describe('The id of the scroll, such as scr-tides'),
  memberId: z.string().describe('The id of the member, such as mem-1'),
})`,
    handler: `async ({ scrollId, memberId }, { data }) => {
  await data.insert('holds', { id: \`\${scrollId}/\${memberId}\`, scrollId, memberId })
  return { place: await data.count('holds', { where: { scrollId } }) }
}`,
    readOnly: [false, 'It inserts a hold.'],
    destructive: [false, 'Those already waiting keep their places.'],
    openWorld: [false, 'The waiting list is kept here.'],
    sample: { scrollId: 'scr-herbs', memberId: 'mem-2' },
    history: [approved('One hold for each member and scroll.')],
  },
  {
    name: 'preview_reshelving',
    description:
      'Preview the shelves as they would be without some scrolls. Returns the titles that would be left under each subject.',
    schema: `z.object({
  without: z.array(z.string()).describe('The ids of the scrolls to leave out'),
})`,
    handler: `async ({ without }, ctx) => {
  const shelves = {
    scrolls: await ctx.data.find('scrolls'),
    remove(id) {
      this.scrolls = this.scrolls.filter((scroll) => scroll.id !== id)
    },
  }
  for (const id of without) shelves.remove(id)
  return shelves.scrolls.map(({ subject, title }) => \`\${subject}: \${title}\`)
}`,
    readOnly: [true, 'It works on a copy of the catalogue in memory.'],
    destructive: [false, 'Its remove method edits that copy, not the collection.'],
    openWorld: [false, 'The preview needs nothing from outside.'],
    sample: { without: ['scr-stars'] },
  },
  {
    name: 'withdraw_shared_record',
    description:
      'Delete our record of a scroll from the union catalogue that partner libraries search. Returns whether it was there.',
    schema: `z.object({
  scrollId: z.string().describe('The id of the scroll, such as scr-tides'),
})`,
    handler: `async ({ scrollId }, ctx) => {
  const url = \`https://union.example.com/records/\${encodeURIComponent(scrollId)}\`
  return { withdrawn: (await ctx.fetch(url, { method: 'DELETE' })).ok }
}`,
    readOnly: [false, 'It changes the union catalogue.'],
    destructive: [true, 'The shared record is deleted.'],
    openWorld: [true, 'The catalogue is run by union.example.com.'],
    sample: { scrollId: 'scr-stars' },
    history: [approved('Deletes one record of ours, and says so.')],
  },
]
