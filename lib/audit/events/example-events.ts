export const exampleEvents = {
  'examples.seeded': (e: { documents: number; collections: string[] }) =>
    `added ${e.documents} example documents to ${e.collections.join(', ')}`,
}
