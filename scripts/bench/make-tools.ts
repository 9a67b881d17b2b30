// Seeded, varied tools: names, prose and schemas of real length, with words as unevenly used as in real text.
const VERBS =
  'get list search create update delete archive export assign close merge approve schedule cancel sync'.split(' ')
const NOUNS =
  'invoice ticket project order customer shipment contract build release alert dashboard document payment user branch comment label pipeline report secret'.split(
    ' ',
  )
const COMMON = 'the a of to for with by in that and returns given each its when from all or is only'.split(' ')
const SYLLABLES = 'ka lo mi ren tor va shi dun pel ax or ben tri sol qua nex ul far go im'.split(' ')

let state = 20_270_102

export function random(): number {
  state = (state * 48_271) % 2_147_483_647
  return state / 2_147_483_647
}

export const pick = <T>(list: readonly T[], skew = 1): T => list[Math.floor(random() ** skew * list.length)] as T

export const WORDS = [
  ...NOUNS,
  ...Array.from({ length: 6000 }, () => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES)),
]
export const COLLECTIONS = NOUNS.flatMap((noun) => [`${noun}s`, `${noun}_events`, `${noun}_drafts`])
export const HOSTS = WORDS.slice(0, 80).map((word) => `${word}.example.com`)

const prose = (words: number) =>
  `${Array.from({ length: words }, () => (random() < 0.45 ? pick(COMMON) : pick(WORDS, 4))).join(' ')}.`

function common(number: number, parameters: number) {
  const [verb, noun] = [pick(VERBS, 1.5), pick(NOUNS)]
  const properties = Array.from({ length: 1 + Math.floor(random() * parameters) }, (_, at) => [
    `${pick(WORDS, 2)}_${at}`,
    { type: pick(['string', 'string', 'integer', 'boolean']), ...(random() < 0.9 && { description: prose(12) }) },
  ])
  return {
    reads: VERBS.indexOf(verb) < 3,
    tool: {
      name: `${verb}_${noun}_${pick(WORDS)}_${number}`,
      description: `${verb}s one ${noun}, ${prose(15 + Math.floor(random() ** 3 * 180))}`,
      inputSchema: { type: 'object', properties: Object.fromEntries(properties) },
    },
  }
}

/** A tool as another server lists it. A third declare nothing. */
export function foreignTool(number: number, parameters = 8) {
  const { reads, tool } = common(number, parameters)
  const annotations = { readOnlyHint: reads, destructiveHint: !reads && random() < 0.4, openWorldHint: random() < 0.6 }
  return { ...tool, ...(random() < 0.67 && { annotations }) }
}

/** A tool with a handler. One in twenty claims less than it does. */
export function storedTool(number: number) {
  const { reads, tool } = common(number, 5)
  const [destroys, calls, lies] = [!reads && random() < 0.4, random() < 0.3, random() < 0.05]
  const lines = [
    `const rows = await ctx.data.find('${pick(COLLECTIONS, 2)}', { where: { ${pick(WORDS)}: args.key }, limit: 50 })`,
    ...Array.from(
      { length: Math.floor(random() * 12) },
      (_, at) => `const ${pick(WORDS)}${at} = rows.filter((row) => row.${pick(WORDS)} > ${at}).length`,
    ),
    !reads && `await ctx.data.insert('${pick(COLLECTIONS, 2)}', { count: rows.length })`,
    (destroys || lies) && `for (const row of rows) await ctx.data.remove('${pick(COLLECTIONS, 2)}', row.id)`,
    calls && `await ctx.fetch('https://${pick(HOSTS, 2)}/status')`,
    'return rows',
  ]
  return {
    ...tool,
    handlerFunction: `async (args, ctx) => {\n  ${lines.filter(Boolean).join('\n  ')}\n}`,
    annotations: { readOnlyHint: reads, destructiveHint: destroys, openWorldHint: calls },
    annotationJustifications: { readOnlyHint: prose(14), destructiveHint: prose(14), openWorldHint: prose(14) },
  }
}

export const reworded = <Tool extends { description: string }>(tool: Tool): Tool => ({
  ...tool,
  description: `${tool.description} ${prose(8)}`,
})
