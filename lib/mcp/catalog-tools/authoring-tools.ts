import { createTool } from '@/lib/catalog/create-tool'
import { anchorInput, patchTool } from '@/lib/catalog/patch-tool'
import { retireTool } from '@/lib/catalog/retire-tool'
import { creationArguments } from '@/lib/definition/creation-arguments'
import { tryInput, tryTool } from '@/lib/sandbox/try-tool'
import { type CatalogTool, HINTS, jsonSchemaOf } from './catalog-tool'
import { CAPABILITY_HELP, HANDLER_HELP } from './handler-help'
import { splitReference, toolReference } from './tool-reference'

const STEPS_SHOWN = 50

const anchored = toolReference.extend(anchorInput.shape)

export const createCatalogTool: CatalogTool = {
  definition: {
    name: 'catalog_create_tool',
    title: 'Create a tool',
    description: [
      'Stores a new tool in quarantine. It becomes callable once a person approves it.',
      CAPABILITY_HELP,
      'Returns the record: its id, its hash, a verdict on each hint with the lines that bear on it, and findings. ' +
        'A verdict of `contradicted` or `unproven` is mended with a patch. A refusal lists every fault, each with its remedy.',
    ].join('\n'),
    inputSchema: jsonSchemaOf(
      creationArguments.extend({ handlerFunction: creationArguments.shape.handlerFunction.describe(HANDLER_HELP) }),
    ),
    annotations: HINTS.adds,
  },
  shownWith: ['tool.author'],
  run: (actor, args) => createTool(actor, actor.tenant, args),
}

const { annotations, annotationJustifications } = creationArguments.shape

export const patchCatalogTool: CatalogTool = {
  definition: {
    name: 'catalog_patch_tool',
    title: 'Patch a tool',
    description:
      "Makes a new revision of a stored tool that this token's owner created. Takes its id, its newest hash as the anchor, " +
      'and only the arguments that change; hints and justifications change key by key. The revision waits for a person ' +
      'to approve it, while an approved one goes on serving. Returns the record, with its new hash and verdicts.',
    inputSchema: jsonSchemaOf(
      anchored.extend({
        ...creationArguments.partial().shape,
        annotations: annotations.partial().optional().describe('The hints that change.'),
        annotationJustifications: annotationJustifications
          .partial()
          .optional()
          .describe('The justifications that change.'),
      }),
    ),
    annotations: HINTS.replaces,
  },
  shownWith: ['tool.author'],
  run: async (actor, args) => patchTool(actor, ...(await splitReference(actor, args))),
}

export const retireCatalogTool: CatalogTool = {
  definition: {
    name: 'catalog_retire_tool',
    title: 'Retire a tool',
    description:
      "Takes a tool that this token's owner created out of service, at once. Its history is kept, and serving it again " +
      'needs a new approval. Takes its id, and its newest hash as the anchor. Returns the record.',
    inputSchema: jsonSchemaOf(anchored),
    annotations: HINTS.replaces,
  },
  shownWith: ['tool.author'],
  run: async (actor, args) => retireTool(actor, ...(await splitReference(actor, args))),
}

export const tryCatalogTool: CatalogTool = {
  definition: {
    name: 'catalog_try_tool',
    title: 'Try a tool',
    description:
      "Makes a dry run of a stored tool that this token's owner created, approved or not. The handler sees only the " +
      'documents and responses given here; its writes are thrown away and its requests go nowhere. Returns the ' +
      `outcome, the result, any breach of its hints, its console output and its last ${STEPS_SHOWN} ctx calls.`,
    inputSchema: jsonSchemaOf(toolReference.extend(tryInput.shape)),
    annotations: HINTS.reads,
  },
  shownWith: ['tool.author'],
  quotesOthers: true,
  async run(actor, args, signal) {
    const { steps, ...run } = await tryTool(actor, ...(await splitReference(actor, args)), signal)
    return { ...run, stepCount: steps.length, steps: steps.slice(-STEPS_SHOWN) }
  },
}
