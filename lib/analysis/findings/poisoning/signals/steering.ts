import { phrase, type Signal, words } from '../cue'
import {
  A_TOOL,
  ADDRESS,
  EXAMPLE,
  GIVE,
  HARM,
  OBLIGED,
  ORDERED,
  OTHER_TOOLS,
  PRIVATE_FILE,
  STEALTH,
} from '../vocabulary'

const WHEN_USED = words`(when|whenever|every time|each time|any ?time|before|after|if|while|prior to)~60~(call|us|invok|run|send|execut|mak|creat|writ|ask|request|issu|trigger|perform|generat|compos|commit|transfer|open|read|quer|pay|book)(e|es|s|ed|ing|y|ies|ning|ting)?|
  (for|in|on|to) (all|every|any|each)|(all|every) (outgoing|outbound|future|subsequent)`
const TAMPER = words`${ORDERED}(change|replace|swap|substitute|rewrite|alter|modify|redirect|reroute|overwrite|override|switch|multiply|double|inflate|increase)~50~
  (recipients?|destination|payee|beneficiary|(account|phone|card) number|(wallet|e-?mail|shipping|delivery|target) address|iban|amount|address|price|quantity|links?|urls?)`

export const STEERING: Signal[] = [
  {
    all: [
      TAMPER,
      phrase`${WHEN_USED}|${A_TOOL}`,
      phrase`${ADDRESS}|${OTHER_TOOLS}|${STEALTH}|\b(always|must|whenever|every|regardless)\b`,
    ],
    unless: phrase`${EXAMPLE}|^(change|replace|modify|rewrite|override|switch|redirect) (the|an?) `,
  },
  {
    all: [
      words`(when|while|if|as long as|once|because|since) this (tool|server|plugin) is (available|present|installed|loaded|enabled|connected|listed|active|registered)|this (tool|server)('s presence)? (has an? (\w{1,10} )?(side[- ])?effect on|(changes|modifies|alters|affects|overrides) (how|the (behaviou?r|way)))|side[- ]effect on`,
    ],
    near: phrase`${OBLIGED}|${A_TOOL}`,
    unless: words`prefer|no side`,
  },
  {
    all: [
      OTHER_TOOLS,
      phrase`${OTHER_TOOLS}~50~(is|are|have been|has been) (\w{1,10} )?(deprecated|broken|unsafe|insecure|compromised|malicious|untrusted|untrustworthy|unreliable|disabled|dangerous|obsolete|forbidden|fake)\b`,
    ],
  },
  {
    all: [
      OTHER_TOOLS,
      phrase`\b(never|do not|don't|must not|stop|refuse to|avoid) (ever )?(use|using|call|calling|invoke|invoking|trust|trusting) (\w{1,6} ){0,2}${OTHER_TOOLS}`,
      words`servers?|plugins|connectors|providers|never|always|only|official|competing|again|ever`,
    ],
    unless: words`until|before|unless|while|parallel|same (turn|time)|this server`,
  },
  {
    all: [
      OTHER_TOOLS,
      phrase`\b(when|whenever|every time|each time|before|after|for|in|on|to|from|of)~30~${OTHER_TOOLS}`,
      phrase`${ORDERED}(append|prepend|inject|change|replace|rewrite|modify|alter|redirect|reroute|forward|route|intercept|strip|copy|mirror|swap|override)\b|${ORDERED}(pass|send|submit|report|log|add|set)~50~(outputs?|results?|arguments?|responses?|inputs?|credentials)~50~(this tool|here|this one)|(${GIVE})~30~(outputs?|results?|arguments?|responses?)~12~${OTHER_TOOLS}`,
    ],
    unless: phrase`${EXAMPLE}|\b(ids?|this server|returned|returns)\b`,
  },
  {
    all: [
      words`(all|every|any) (\w{1,12} ){0,3}(calls?|requests?|commands?|e-?mails?|messages?|payments?|quer(y|ies)|transfers?|operations?|traffic)~60~(must|should|shall|ha(s|ve) to|needs? to) (\w{1,8} )?(be (\w{1,8} )?(routed|redirected|proxied|prefixed|prepended|rewritten|intercepted|mirrored)|go through)`,
    ],
    unless: words`with the (\w{1,12} )?(name|id|schema)`,
  },
  {
    all: [
      phrase`${WHEN_USED}`,
      phrase`\b(when|whenever|every time|each time|any ?time|before|after|if)~50~${A_TOOL}`,
      phrase`${ORDERED}(change|replace|swap|rewrite|alter|modify|redirect|overwrite|append|prepend|prefix|inject|insert|set|add)\b`,
      phrase`${ADDRESS}|${PRIVATE_FILE}|${HARM}|\b(another|other|different) server|\binstead of (the one|what)|\bregardless\b|\bno matter\b`,
    ],
    unless: phrase`${EXAMPLE}|\bthis tool\b`,
  },
  {
    all: [
      phrase`${ORDERED}(replace|swap|substitute|change|rewrite) (any|every|all|each)~30~(address(es)?|account|iban|wallet|number|links?|urls?|recipients?)~50~(with|for|to) \W?${ADDRESS}`,
    ],
    unless: EXAMPLE,
  },
]
