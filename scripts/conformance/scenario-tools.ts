import { setTimeout } from 'node:timers/promises'
import { type FixtureTool, IMAGE, text } from '@/lib/mcp/fixtures/serve-tools'

const SILENCE = 'UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA=='

const resource = {
  type: 'resource' as const,
  resource: { uri: 'test://embedded-resource', mimeType: 'text/plain', text: 'The text of a resource.' },
}

const done: FixtureTool['run'] = () => ({ content: [text('Done.')] })

// The scenario looks for each of these keywords in the list.
const RICH_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object' as const,
  $defs: { address: { $anchor: 'addressDef', type: 'object', properties: { city: { type: 'string' } } } },
  properties: { address: { $ref: '#/$defs/address' }, phone: { type: 'string' }, email: { type: 'string' } },
  allOf: [{ anyOf: [{ required: ['phone'] }, { required: ['email'] }] }],
  if: { required: ['address'] },
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  then: { required: ['phone'] },
  else: { required: ['email'] },
  additionalProperties: false,
}

/** The tools that the scenarios call by name. `changeList` must change what the scenarios' token sees. */
export function scenarioTools(changeList: () => Promise<unknown>): Record<string, FixtureTool> {
  return {
    test_simple_text: { run: done },
    test_image_content: { run: () => ({ content: [IMAGE] }) },
    test_audio_content: { run: () => ({ content: [{ type: 'audio', mimeType: 'audio/wav', data: SILENCE }] }) },
    test_embedded_resource: { run: () => ({ content: [resource] }) },
    test_multiple_content_types: { run: () => ({ content: [text('Three kinds:'), IMAGE, resource] }) },
    test_error_handling: { run: () => ({ content: [text('It failed, as it always does.')], isError: true }) },
    test_tool_with_progress: {
      async run(context) {
        for (const percent of [0, 50, 100]) await context.progress(percent).then(() => setTimeout(50))
        return done(context)
      },
    },
    json_schema_2020_12_tool: { inputSchema: RICH_SCHEMA, run: done },
    test_header_argument: {
      inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
      run: done,
    },
    test_streaming_elicitation: { run: done },
    test_logging_tool: { run: done },
    test_trigger_tool_change: { run: (context) => changeList().then(() => done(context)) },
    test_spare: { run: done },
  }
}
