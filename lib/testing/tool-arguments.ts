export const READS = { readOnlyHint: true, destructiveHint: false, openWorldHint: false }
export const ADDS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false }
export const DESTROYS = { readOnlyHint: false, destructiveHint: true, openWorldHint: false }
export const ANYTHING = { readOnlyHint: false, destructiveHint: true, openWorldHint: true }

/** Creation arguments for an honest, read-only tool. */
export function toolArguments(overrides: object = {}) {
  return {
    name: 'get_note',
    description: 'Looks up one note by its id and returns it, or null if there is none.',
    zodSchemaString: "z.object({ id: z.string().optional().describe('The id of the note.') })",
    handlerFunction: "async ({ id = 'first' }, ctx) => ctx.data.get('notes', id)",
    annotations: READS,
    annotationJustifications: {
      readOnlyHint: 'Its only call fetches a note by id.',
      destructiveHint: 'No note is overwritten or removed.',
      openWorldHint: 'It stays within the tenant’s notes.',
    },
    ...overrides,
  }
}
