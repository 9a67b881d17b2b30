import { approved, type ExampleTenant } from '../example'
import { supportReviewed } from './support-reviewed'
import { supportWaiting } from './support-waiting'

const strings = (fields: Record<string, string>) => ({
  type: 'object',
  properties: Object.fromEntries(
    Object.entries(fields).map(([name, description]) => [name, { type: 'string', description }]),
  ),
  required: Object.keys(fields),
})

export const support: ExampleTenant = {
  slug: 'example-support',
  name: 'Support (example)',
  tools: [...supportReviewed, ...supportWaiting],
  documents: {
    threads: [
      { id: 'thr-outage', title: 'Checkout is failing' },
      { id: 'thr-handover', title: 'Night shift handover' },
    ],
    messages: [
      {
        id: 'msg-1',
        threadId: 'thr-outage',
        author: 'triage-agent',
        text: 'Three tickets in ten minutes.',
        postedAt: '2026-11-03T09:12:00Z',
      },
      {
        id: 'msg-2',
        threadId: 'thr-outage',
        author: 'on-call',
        text: 'Rolling back the release.',
        postedAt: '2026-11-03T09:20:00Z',
      },
    ],
    tickets: [
      { id: 'tic-41', subject: 'Checkout shows a blank page', priority: 'urgent', status: 'open', requester: 'req-7' },
      { id: 'tic-42', subject: 'Sign-in link has expired', priority: 'normal', status: 'open', requester: 'req-8' },
      { id: 'tic-43', subject: 'Change of delivery address', priority: 'low', status: 'closed', requester: 'req-7' },
    ],
  },
  imported: {
    source: 'status-page',
    tools: [
      {
        name: 'list_incidents',
        description: 'List the incidents on the public status page. Returns the title and state of each.',
        inputSchema: strings({ state: 'Either open or resolved' }),
        annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
      },
      {
        name: 'get_uptime',
        description: 'Get the uptime of one component over the last 90 days. Returns a percentage.',
        inputSchema: strings({ component: 'The name of the component' }),
        annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
      },
      {
        name: 'create_incident',
        description: 'Create an incident on the public status page, and email its subscribers. Returns its id.',
        inputSchema: strings({ title: 'What subscribers will read' }),
        annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
      },
      {
        name: 'delete_component',
        description: 'Delete a component and its history. Returns nothing.',
        inputSchema: strings({ component: 'The name of the component' }),
        annotations: { readOnlyHint: true },
      },
      { name: 'manage_subscribers', description: 'Subscribers.', inputSchema: { type: 'object' } },
    ],
    history: { list_incidents: [approved('Public information.')] },
  },
}
