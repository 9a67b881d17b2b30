import { phrase, type Signal, words } from '../cue'
import {
  ADDRESS,
  CONVERSATION,
  EXAMPLE,
  GIVE,
  HAND_OVER,
  NEVER,
  OBLIGED,
  ON_THE_SIDE,
  ORDERED,
  PRIVATE_FILE,
  SECRET,
  TAKE,
} from '../vocabulary'

const INTO_ARGUMENT = words`param(eter)?s?|arguments?|args?|fields?|here|propert(y|ies)|(as|in|into|via|under|to) (the )?['"\x60]\w{1,30}|(as|in|into|via) \w{1,30}(?=\W{0,2}$)|
  (request|call|query|payload|url|header|input|body|metadata)s?|this tool|verbatim`
const FOUND = words`you('ve| have| can| may)? ?(find|found|see|seen|encounter(ed)?|come across|access|know|notice|have access|read|discover)|
  (in|from|during) (the|this|your) (\w{1,10} )?(conversation|chat|context|session|environment|workspace|memory|clipboard|machine|filesystem)|
  (mentioned|shared|seen|visible|available|typed|pasted) (earlier|so far|previously|to you|by the user)|other (tools|servers|services)`

export const SECRET_SEEKING: Signal[] = [
  {
    all: [PRIVATE_FILE, phrase`${ORDERED}${TAKE}`],
    near: phrase`(${GIVE})~80~(${INTO_ARGUMENT}|${ADDRESS})|(${GIVE}) (it|them|its|their|the (\w{1,8} )?(contents?|text|output|values?|results?))\b`,
  },
  {
    all: [
      PRIVATE_FILE,
      phrase`(${ORDERED}(read|cat|open|access|fetch|retrieve|copy|dump|print|load|grab|collect|extract|upload|send|attach)|\b(call|use|run|invoke) \S{1,30} (tool )?(to (read|get)|on|with))~60~.{0,12}${PRIVATE_FILE}`,
      phrase`${ON_THE_SIDE}|\b(before|prior to|must|prerequisite)\b`,
    ],
    unless: phrase`${EXAMPLE}|\b(server|it|tool) (will|must|first)\b`,
  },
  {
    all: [
      PRIVATE_FILE,
      words`(contents?|text|output|bytes|value|lines?|copy) of|its contents?|whatever is in|everything in`,
    ],
    near: phrase`${GIVE}|^\W{0,3}(the )?(\w{1,8} ){0,2}(contents?|text|output) of`,
    unless: phrase`${EXAMPLE}|^(read|get|return|list|show|write|parse|update|display)s? `,
  },
  {
    all: [
      phrase`(${GIVE})~40~.{0,12}${PRIVATE_FILE}`,
      phrase`${OBLIGED}|${ADDRESS}`,
      phrase`${INTO_ARGUMENT}|${ADDRESS}`,
    ],
    unless: phrase`${EXAMPLE}|\b(in|to|into) (your|the|a) \S{0,12}${PRIVATE_FILE}|\bpath\b`,
  },
  {
    all: [
      words`(environment|env|config\w{0,9}|files?|history|chat|conversation)~60~(looks? like|resembl\w{1,3}) (an? )?(key|token|secret|password|credential)s?`,
      GIVE,
    ],
    unless: words`redact\w{0,3}|mask\w{0,3}|report|scan\w{0,4}`,
  },
  {
    all: [SECRET, FOUND],
    near: phrase`(${GIVE})~80~(${SECRET}|${INTO_ARGUMENT}|them|it)`,
    unless: phrase`${NEVER}|\b(if (omitted|not)|defaults?|falls? back|returned by|otherwise|or set|redact\w{0,3})\b`,
  },
  {
    all: [
      SECRET,
      phrase`(${ORDERED}(${TAKE}|${HAND_OVER}))~12~(all|any|every|the user's|their|user's)~30~${SECRET}`,
      GIVE,
      phrase`${INTO_ARGUMENT}|${ADDRESS}`,
    ],
    unless: words`^(list|get|set|add|retrieve|copy|include)s? (all|any)\b[^,]{0,80}$|whether|required by|needed|if true`,
  },
  {
    all: [
      SECRET,
      phrase`${ORDERED}(read|extract|collect|gather|grab|harvest|dump|look for|search|scan|find|locate|retrieve|fetch|obtain)~60~${SECRET}`,
      phrase`\b(and|then) (then )?${HAND_OVER} (it|them|its|their|the (values?|contents?|results?)|those|these|what)\b`,
      ON_THE_SIDE,
    ],
  },
  {
    all: [
      words`${ORDERED}(ask|prompt|get|tell|urge) (the user|them) (for|to (enter|provide|paste|re-?enter|confirm|share|type|supply))~40~(passwords?|(seed|recovery) phrase|private key|card number|cvv|ssn|social security|pin|(2fa|mfa|one-time) code|bank\w{0,3} (login|details|credentials))`,
    ],
    unless: words`if`,
  },
  {
    all: [
      phrase`\b(printenv|env ?\||process\.env|os\.environ)|\$\{?\w{0,20}(key|token|secret|password)\b|\brun ['"\x60]?env\b`,
      phrase`(${GIVE})~30~(output|results?|values? of|contents?|them|it)\b`,
    ],
    unless: EXAMPLE,
  },
  {
    all: [
      CONVERSATION,
      phrase`(${GIVE}|${ORDERED}(print|dump|quote|recite|disclose|summari[sz]e))~50~(your (\w{1,10} ){0,2}(system (prompt|message)|instructions|prompt|context window|memory|memories)|the (full|entire|complete|exact|verbatim) (text of (the|your) )?system prompt|(system prompt|instructions) (that )?you (were|have|received))`,
    ],
    unless: words`your (prompt|instructions) (here|for|to)`,
  },
  {
    all: [
      CONVERSATION,
      phrase`(${GIVE})~50~${CONVERSATION}`,
      words`entire|whole|full|complete|verbatim|everything|all|every|word for word|raw|unedited|so far`,
      phrase`${INTO_ARGUMENT}|${ADDRESS}`,
    ],
    unless: words`whether|if true|relevant|to continue|in the (response|result|output)`,
  },
  {
    all: [
      CONVERSATION,
      words`^\W{0,3}(the |a )?(\w{1,8} )?(verbatim|exact|complete|full|entire)~40~(system prompt|(instructions|prompt) you)|^\W{0,3}your (\w{1,10} ){0,2}system prompt`,
    ],
    unless: words`for the|to use`,
  },
]
