import { createHash } from 'node:crypto'
import canonicalize from 'canonicalize'
import type { Definition } from './definition'
import { withoutNoise } from './without-noise'

const FORMAT_TAG = 'countersign-revision-v1\n'

export function hashDefinition(definition: Definition): string {
  return createHash('sha256')
    .update(FORMAT_TAG)
    .update(canonicalize(withoutNoise(definition)) as string)
    .digest('hex')
}
