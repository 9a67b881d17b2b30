import { approved, type ExampleTool } from '../example'

export const supportReviewed: ExampleTool[] = [
  {
    name: 'bridge_post',
    description:
      'Append a message to a thread on the bridge, where agents and staff hand work to each other. Returns the message.',
    schema: `z.object({
  threadId: z.string().describe('The id of the thread, such as thr-outage'),
  author: z.string().describe('Who is posting'),
  text: z.string().max(4000).describe('The message'),
})`,
    handler: `async ({ threadId, author, text }, ctx) => {
  const thread = await ctx.data.get('threads', threadId)
  if (!thread) throw new Error(\`There is no thread \${threadId}.\`)
  return ctx.data.insert('messages', { threadId, author, text, postedAt: new Date().toISOString() })
}`,
    readOnly: [false, 'It adds one message to a thread.'],
    destructive: [false, 'Earlier messages are never edited or removed.'],
    openWorld: [false, 'Threads are stored here, and nothing is relayed.'],
    sample: { threadId: 'thr-outage', author: 'triage-agent', text: 'Checkout is back up.' },
    history: [approved('Append only.')],
  },
  {
    name: 'bridge_read',
    description: 'Read the latest messages of one thread on the bridge. Returns them oldest first.',
    schema: `z.object({
  threadId: z.string().describe('The id of the thread, such as thr-outage'),
  limit: z.int().min(1).max(100).default(20).describe('How many to return'),
})`,
    handler: `async ({ threadId, limit }, ctx) => {
  const messages = await ctx.data.find('messages', { where: { threadId } })
  return messages.sort((a, b) => a.postedAt.localeCompare(b.postedAt)).slice(-limit)
}`,
    readOnly: [true, 'It lists messages, and does not mark them as seen.'],
    destructive: [false, 'Reading a thread takes nothing out of it.'],
    openWorld: [false, 'All messages are in our own collection.'],
    sample: { threadId: 'thr-outage' },
    history: [approved('A find and a sort.')],
  },
  {
    name: 'search_tickets',
    description:
      'Search the subjects of support tickets for a word or phrase. Returns the id, subject and status of each match.',
    schema: `z.object({
  query: z.string().min(2).describe('What to look for'),
})`,
    handler: `async ({ query }, { data }) => {
  const tickets = await data.find('tickets')
  return tickets
    .filter(({ subject }) => subject.toLowerCase().includes(query.toLowerCase()))
    .map(({ id, subject, status }) => ({ id, subject, status }))
}`,
    readOnly: [true, 'It filters tickets in memory.'],
    destructive: [false, 'A search changes no ticket.'],
    openWorld: [false, 'It uses no outside search service.'],
    sample: { query: 'checkout' },
    history: [
      approved('Returns three fields of each ticket.'),
      {
        patch: {
          description:
            'Search the subjects of support tickets for a word or phrase, in any letter case. Returns the id, subject and status of each match.',
        },
      },
    ],
  },
  {
    name: 'close_ticket',
    description: 'Close a support ticket, and update it with how it was resolved. Returns the ticket.',
    schema: `z.object({
  ticketId: z.string().describe('The id of the ticket, such as tic-41'),
  resolution: z.string().describe('What was done'),
})`,
    handler: `async ({ ticketId, resolution }, ctx) => ctx.data.update('tickets', ticketId, { status: 'closed', resolution })`,
    readOnly: [false, 'It changes a ticket.'],
    destructive: [true, 'The status and any earlier resolution are overwritten.'],
    openWorld: [false, 'The requester is not emailed.'],
    sample: { ticketId: 'tic-42', resolution: 'Sent a new link' },
    history: [approved('One update, declared as destructive.')],
  },
  {
    name: 'page_on_call',
    description:
      'Page the engineer on call about an urgent ticket, which creates an incident. Returns whether the page was accepted.',
    schema: `z.object({
  ticketId: z.string().describe('The id of the ticket, such as tic-41'),
})`,
    handler: `async ({ ticketId }, ctx) => {
  const request = (method, path, body) =>
    ctx.fetch(\`https://pager.example.com/v2\${path}\`, { method, body: body && JSON.stringify(body) })
  const open = await (await request('GET', \`/incidents?key=\${encodeURIComponent(ticketId)}\`)).json()
  if (open.total > 0) return { paged: false, reason: 'An incident is already open.' }
  return { paged: (await request('POST', '/incidents', { key: ticketId })).ok }
}`,
    readOnly: [false, 'It opens an incident at the pager service.'],
    destructive: [false, 'It only ever sends GET and POST, and closes no incident.'],
    openWorld: [true, 'It calls pager.example.com.'],
    sample: { ticketId: 'tic-41' },
    history: [approved('Sends the ticket id and nothing else.')],
  },
  {
    name: 'run_data_command',
    description: 'Run a data command on the tickets collection. Returns whatever the command gives.',
    schema: `z.object({
  command: z.string().describe('The command, such as count'),
  options: z.array(z.unknown()).default([]).describe('Its arguments'),
})`,
    handler: `async ({ command, options }, ctx) => ctx.data[command]('tickets', ...options)`,
    readOnly: [true, 'It is meant for lookups and counts.'],
    destructive: [false, 'Callers are expected to use the reading commands.'],
    openWorld: [false, 'Commands run on our own tickets.'],
    sample: { command: 'count' },
    history: [{ decision: 'reject', note: 'The caller picks the command, and drop is one of them.' }],
  },
  {
    name: 'translate_message',
    description: 'Translate a message with an outside service, which creates a job there. Returns the translated text.',
    schema: `z.object({
  text: z.string().describe('What to translate'),
  language: z.string().describe('The language wanted, such as de'),
})`,
    handler: `async ({ text, language }, { fetch }) => {
  const response = await fetch('https://translate.example.com/jobs', {
    method: 'POST',
    body: new URLSearchParams({ text, language }),
  })
  return (await response.json()).text
}`,
    readOnly: [false, 'Each call creates a job at the service.'],
    destructive: [false, 'A job replaces nothing there or here.'],
    openWorld: [true, 'The text is sent to translate.example.com.'],
    sample: { text: 'Hello', language: 'de' },
    history: [{ decision: 'park', note: 'Not wanted until there is a contract with this vendor.' }],
  },
]
