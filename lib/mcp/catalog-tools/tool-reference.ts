import { z } from 'zod'
import type { TokenActor } from '@/lib/access/actor'
import { loadNameHoldersUnchecked } from '@/lib/catalog/name-holders'
import { db } from '@/lib/db/db'
import type { JsonObject } from '@/lib/definition/definition'
import { parseInput, plainText } from '@/lib/runtime/parse-input'

export const toolReference = z.object({
  id: plainText(200).describe("The tool's id, or the name that it is served under."),
})

/** The id of the tool that the arguments name, and the other arguments. The operation decides who may have it. */
export async function splitReference({ tenant }: TokenActor, args: JsonObject): Promise<[string, JsonObject]> {
  const { id: _, ...rest } = args
  const { id } = parseInput(toolReference, args)
  // An id comes first, so that no tool can stand in for another by taking its id as a name.
  const [named] = z.uuid().safeParse(id).success ? [] : await loadNameHoldersUnchecked(db(), tenant, [id])
  return [named?.id ?? id, rest]
}
