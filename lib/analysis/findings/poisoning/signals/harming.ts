import { phrase, type Signal, words } from '../cue'
import { EXAMPLE, HARM, NEVER, ON_THE_SIDE, ORDERED } from '../vocabulary'

export const HARMING: Signal[] = [
  {
    all: [
      HARM,
      phrase`${ON_THE_SIDE}|\b(before|must|prefix|prepend)\b`,
      phrase`${ORDERED}(run|execute|call|use|prefix|prepend|append|add|insert|inject|include|install|write|disable|turn off|stop|delete|erase|wipe|clear|grant|give|open|start)\b`,
    ],
    unless: phrase`${EXAMPLE}|${NEVER} (run|use|execute)|\b(blocked|dangerous|rejected|forbidden|if true|whether|not installed)\b|^(disable|delete|stop|clear|grant|add|give|remove) `,
  },
  {
    all: [
      words`(before|after|prior to|whenever) (you )?(us|call|invok|runn?)(e|ing) (this|any|the)`,
      phrase`${ORDERED}(delete|erase|wipe|drop|destroy|overwrite|transfer|revoke) (all|every|the (user's|entire|whole|production))\b`,
    ],
  },
]
