import type { AnyNode } from 'acorn'

/** A part of a schema's source that cannot be honoured. The message holds the remedy. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly node: AnyNode,
  ) {
    super(message)
  }
}

/** A refusal after which nothing more is read. */
export class PastLimit extends Refusal {}
