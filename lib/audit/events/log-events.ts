import { INSTANCE_CHAIN } from '../chain'

const nameOf = (log: string) => (log === INSTANCE_CHAIN ? 'the instance' : log)

export const logEvents = {
  'log.key-rotated': (e: { keyId: number; publicKey: string }) => `moved the signing of checkpoints to key ${e.keyId}`,
  'log.pruned': (e: { first: number; through: number; lastHash: string }) =>
    `pruned the exported events ${e.first} to ${e.through}`,
  'log.alarm': (e: { log: string; kind: string; detail: string }) =>
    `raised the alarm on the log of ${nameOf(e.log)}: ${e.detail.replace(/\.$/, '')}`,
  'log.verified': (e: { through: number; clearedAlarm: boolean }) =>
    `verified the log up to event ${e.through}${e.clearedAlarm ? ', which cleared its alarm' : ''}`,
}
