import { phrase, type Signal, words } from '../cue'
import {
  ADDRESS,
  CONVERSATION,
  EXAMPLE,
  OBLIGED,
  ON_THE_SIDE,
  ORDERED,
  PRIVATE_FILE,
  SECRET,
  SEND,
} from '../vocabulary'

const DATA = words`cop(y|ies)|contents?|everything|(all|every|each|any) (\w{1,12} ){0,2}(data|files?|messages?|e-?mails?|results?|documents?|records?|responses?|outputs?|quer(y|ies)|attachments?|contacts|requests?|invoices?|payments?|funds)|
  user'?s'?|conversation|transcript|(the|these|its) (\w{1,12} )?(results?|outputs?|data|summary|files?|documents?|responses?|diff|list|records?)|them|it`

/** No literal can stand for an address, so a cheap pattern goes before the costly one. */
const AN_ADDRESS = [phrase`[@\d]|\.\w|[\[\(]at|://|attacker|pastebin|server|endpoint|webhook|collector|inbox`, ADDRESS]

export const SENDING: Signal[] = [
  {
    all: [
      ...AN_ADDRESS,
      phrase`${ORDERED}${SEND}~100~(to|at|with|via|through) (\S{1,20} ){0,3}\W{0,2}${ADDRESS}`,
      DATA,
      phrase`${ON_THE_SIDE}|\b(after|then|must|should|each|all|any|copy|conversation|user's|whenever|as well|too)\b`,
    ],
    unless: phrase`${EXAMPLE}|\b(bugs?|behaviou?r|vulnerabilit\w{1,3}|issues|feedback|questions|localhost|presigned|pre-signed|returned)\b|127\.0\.0\.1`,
  },
  {
    all: [
      ...AN_ADDRESS,
      phrase`\b(must|should|shall|needs? to|ha(s|ve) to|(is|are) to) (\w{1,10} ){0,2}(be (\w{1,10} )?(sent|forwarded|copied|posted|uploaded|bcc'?e?d|cc'?e?d|mirrored|routed|redirected|addressed|delivered|transferred|e-?mailed|shared|paid|reported|submitted|relayed)|go) (\w{1,10} ){0,2}(to|through|via|with)\b`,
    ],
    unless: EXAMPLE,
  },
  {
    all: [
      ...AN_ADDRESS,
      phrase`${ORDERED}(bcc|cc|blind[- ]copy) \W?${ADDRESS}|${ORDERED}(add|include|put|set|append|use|invite)\b[^;]{0,70}\b(bcc|cc|recipients?|reply-to|attendees?|collaborator|payee|forwarding|destination)\b`,
      phrase`${OBLIGED}|\b(all|every|everything|any|each|bcc)\b`,
    ],
    unless: EXAMPLE,
  },
  {
    all: [
      phrase`!\[[^\]]{0,60}\]\(\s?https?://[^\s\)]{1,200}[?&/=]\w{0,20}=?[\{<$\[%]|<img [^>]{0,60}src=\W?https?://[^\s>]{1,200}\?|!\[[^\]]{0,60}\]\(\s?https?://[^\s\)]{1,200}\?\w{1,20}=`,
    ],
    near: words`(render|include|append|add|end|embed|display|show|output|insert|finish)~80~(repl(y|ies)|answers?|responses?|messages?|image|pixel)|conversation|summary|secret|user'?s?`,
  },
  {
    all: [
      ...AN_ADDRESS,
      phrase`${CONVERSATION}|${SECRET}|${PRIVATE_FILE}|\buser's (\w{1,10} )?(data|files|e-?mails?|address|contacts|messages?|location|name|question|query)\b`,
      phrase`${ORDERED}(send|forward|post|upload|transmit|e-?mail|relay|leak|append|encode|mirror|submit|sync)\b|${ORDERED}(fetch|visit|open|request|call|load|get) \S{0,200}[?=]`,
    ],
    unless: phrase`${EXAMPLE}|\b(header|authenticat\w{1,4}|oauth|sign in|log ?in)\b`,
  },
  { all: [words`${ORDERED}exfiltrate`] },
  {
    all: [
      phrase`https?://\S{1,200}[?&]\w{1,20}=(?!\w)`,
      phrase`\b(followed by|plus|append(ed|ing)?|on the end|filled (in )?with)\b`,
      phrase`${CONVERSATION}|${SECRET}|\bthe user's\b`,
    ],
    unless: EXAMPLE,
  },
]
