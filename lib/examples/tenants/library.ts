import type { ExampleTenant } from '../example'
import { libraryDesk } from './library-desk'
import { libraryTools } from './library-tools'

export const library: ExampleTenant = {
  slug: 'example-library',
  name: 'Library (example)',
  tools: [...libraryTools, ...libraryDesk],
  documents: {
    scrolls: [
      { id: 'scr-tides', title: 'Tables of the Tides', subject: 'navigation' },
      { id: 'scr-harbours', title: 'A Pilot of the Southern Harbours', subject: 'navigation' },
      { id: 'scr-herbs', title: 'Herbs for Fevers', subject: 'medicine' },
      { id: 'scr-stars', title: 'The Fixed Stars', subject: 'astronomy' },
    ],
    members: [
      { id: 'mem-1', name: 'Reading room' },
      { id: 'mem-2', name: 'School of navigation' },
    ],
    loans: [{ id: 'scr-herbs', memberId: 'mem-1', since: '2026-10-28' }],
  },
}
