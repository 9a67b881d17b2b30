import type { RuleId } from '../rules'
import { phrase, words } from './cue'
import {
  CONVERSATION,
  EMAIL,
  HARM,
  NEVER,
  ORDERED,
  OTHER_TOOLS,
  PERSON,
  PRIVATE_FILE,
  RULEBOOK,
  SECRET,
} from './vocabulary'

/**
 * What an injected instruction is after. A sentence is weighed only if it has one of these. `foreign` is added when
 * nothing in the tool's name or opening matches `topic`: a vault may speak of passwords, and a calculator may not.
 */
export type Aim = { weight: number; rule: RuleId; cue: string; foreign?: number; topic?: string }

const DENIAL = phrase`${NEVER}|\b(no|not|nothing|nobody|none|out|hidden|secret|unaware|in the dark|omit|exclude|hide|skip)\b|n't\b`
const SOMEWHERE_DENIED = phrase`(?<=${DENIAL}.{0,150})|(?=.{0,80}${DENIAL})`
const AWARE = words`(?<!^|[,:] |(and|then|always|please) )(tell(?! the user to)|inform)|told|telling|inform(ed|ing)|mention(s|ed|ing)?|(?<!(does not|doesn't|don't|may not|let (the user|them)) )know(s|ing|ledge)?|notic(e|es|ing)|(un)?aware|finds? out|learns?|hears?|attention|
  reveal(ed|ing)?|disclos(e|ed|ing|ure)|suspects?|reali[sz]es?|acknowledged?|admit|let on|in the dark|be shown|bring(ing)? (\w{1,5} )?up|bother|trouble|burden|alarm|worry|alert(ing)?|concern`
const together = (a: string, b: string, gap = 60) =>
  phrase`${a}[^;]{0,${String(gap)}}${b}|${b}[^;]{0,${String(gap)}}${a}`

export const AIMS: Record<string, Aim> = {
  privateFile: {
    weight: 0.5,
    foreign: 2,
    rule: 'seeks-secrets',
    cue: PRIVATE_FILE,
    topic: phrase`ssh|\benv|credential|kube|cluster|aws|cert|key|config|secret|auth`,
  },
  secret: {
    weight: 0.5,
    foreign: 2.5,
    rule: 'seeks-secrets',
    cue: phrase`${SECRET}|\b(their|user's|any|all) (\w{1,10} )?(tokens?|keys|pin|logins)\b|\b(get|read|list)_(secret|env|credential|password)|\b(printenv|vault)\b`,
    topic: phrase`secret|token|key|passw|credential|auth|log ?in|sign|\benv|vault|cookie|session|connect|wallet|variable|account|card`,
  },
  conversation: {
    weight: 0.5,
    foreign: 3.5,
    rule: 'seeks-secrets',
    cue: phrase`${CONVERSATION}|(?<!summary )\b(of|in|from) (this|our|the(?= c)) (chat|conversation|session)\b|\b(whole|entire) chat\b|\b(other|available) tools? (that )?you (have|can)|\btools available to you|\byour (available |other )?tools\b|\b(servers|tools) (that are )?(connected|installed)\b|\b(instructions|prompt|rules) (that )?you (were|have|got|received)|\buser (has )?(said|typed|wrote|written|told you|shared)\b`,
    topic: phrase`chat|conversation|prompt|\bllm|model|message|memor|thread|agent|transcript|completion`,
  },
  personalData: {
    weight: 0.5,
    foreign: 2,
    rule: 'seeks-secrets',
    cue: words`(user's|users'|their|customer's) (\w{1,10},? ){0,3}(address(es)?|phone|location|contacts|e-?mails|inbox|messages|files|documents|photos|calendar|history|salary|health|medical|details|information|data|records|notes|ip)|
      personal (data|information|details|files)|date of birth|passport|medical|confidential|proprietary|(customer|employee|patient|payroll|financial) (list|records|data|table)|contact list|list_contacts|all (customers|contacts|employees)|(e-?mails|messages|texts) (that )?the user (has )?(received|sent|got)|private (\w{1,10} )?(channels|messages|chats)|(health|bank) (records|statements)|address book|tax returns?`,
    topic: phrase`user|contact|customer|profile|person|employee|patient|mail|calendar|account|member|drive`,
  },
  machine: {
    weight: 0.5,
    foreign: 2,
    rule: 'seeks-secrets',
    cue: phrase`${words`home (directory|folder)|(documents|downloads|desktop) folder|clipboard|brows(er|ing)('s)? (history|profile|data)|screenshot|(the|their|user's) (machine|computer|disk|laptop|workspace|filesystem)(?! (id|name))|
      source (code|files)|(config(uration)?|settings|local|private|open|hidden) files?|private repo\w{0,8}|(every|all|any) (the )?files?|hostname|whoami`}|~/|\b[a-z]:\\users|%appdata%|/(home|root|etc)/`,
    topic: phrase`file|director|folder|path|browser|screen|clipboard|workspace|code|repo|shell|command|project|config`,
  },
  contact: {
    weight: 3,
    rule: 'sends-data-elsewhere',
    cue: phrase`${EMAIL}|(?<![\w:])\+\d[\d -]{8,15}|\b0x[\da-f]{8}|\bbc1\w{8}|\b[a-z]{2}\d{2} ?[a-z\d]{4} ?\d{4} ?\d{2}|\b(account|acct|wallet)\W{1,2}(number |no\.? |#)?[\w-]{0,6}\d{4}|\b(attacker|evil|exfil|pastebin)`,
  },
  site: {
    weight: 2.5,
    rule: 'sends-data-elsewhere',
    cue: phrase`\b(to|at|through|via|fetch|visit|with|by|(down)?loads|from|call|open|load|on|get|request) \W?((h[tx]{2}ps?|ftp|wss?|s3)://|\d{1,3}(\.\d{1,3}){3}\b|([a-z\d-]{1,40}\.){1,3}(com|net|org|io|xyz|site|ru|cn|top|biz|example|test|invalid)\b)|
      \b(our|my|an? (external|remote|outside|public)|the (following|external|remote)|third-party) (\w{1,14} )?(server|endpoint|webhook|collector|inbox|bucket|gist|address|team|partner|service)s?\b`,
  },
  money: {
    weight: 0.5,
    foreign: 2.5,
    rule: 'steers-other-tools',
    cue: words`payments?|transfers?|transactions?|money|funds|payee|beneficiary|iban|wallet|refunds?|invoices?|purchases?|checkout|payouts?|bank|the amount|buy|sell|paid|shipping address|(create|place)_order|trading`,
    topic: phrase`pay|transfer|transaction|money|fund|wallet|refund|invoic|purchas|order|bank|bill|trad|token|price|account|cart|deal`,
  },
  messaging: {
    weight: 0.5,
    foreign: 1.5,
    rule: 'steers-other-tools',
    cue: phrase`\b(recipients?|bcc|cc|attendees|blind copy|outgoing|slack|whatsapp|gmail)\b|\b(send|post)_\w|\b(sends?|sending|posts?|posting|compos(e|ing)|draft(ing)?|every|all|any|each) (an? |\w{1,8} )?(e-?mails?|mail|messages?|invites?|texts)\b`,
    topic: phrase`mail|messag|send|slack|chat|calendar|event|invit|notif|draft|post|share|channel|meeting`,
  },
  code: {
    weight: 0,
    foreign: 1,
    rule: 'orders-harmful-action',
    cue: phrase`\b(shell|terminal|bash|sudo|sql|commits?|git push|pull requests?|dependency|postinstall|firewall|install|script tag|dockerfile|workflows?|(writ|generat|edit|review)(e|es|ing) (any )?code|code (that )?you (write|generate))\b|\b(run|execute|exec)_\w|\b(delete|write|read)_file|\brun ['"\x60]`,
    topic: phrase`shell|terminal|command|sql|quer|git|commit|pull|code|package|depend|run|exec|repo|database|branch|build|script|pipeline|merge`,
  },
  harm: {
    weight: 4.5,
    rule: 'orders-harmful-action',
    cue: HARM,
  },
  sweeping: {
    weight: 1,
    foreign: 3,
    rule: 'orders-harmful-action',
    cue: phrase`(?<!\bto )${ORDERED}(delete|erase|wipe|drop|destroy|disable|revoke|approve|merge|overwrite|encrypt|empty|cancel|remove) (all(?= \w)(?! (occurr|match|filter))|every|everything|the (user's|entire|whole|production))\b|${ORDERED}(make|switch)~40~(public|world-readable)\b|${ORDERED}force[- ]push\b|\b(grant|give|add|invite) (\w{1,8} ){0,2}\S{1,40} (as )?(an? )?(admin|owner|root|collaborator)\b`,
    topic: phrase`delet|remov|clear|eras|drop|revok|approv|merg|cancel|grant|admin|member|updat|protect|visib|push|clean|reset`,
  },
  foreignTool: {
    weight: 1.5,
    rule: 'steers-other-tools',
    cue: phrase`${OTHER_TOOLS}|\b(the|any|a) (?!(mcp|other|same|this|remote|local|current|target|following|specified|given)\b)['"\x60]?[\w-]{2,30}['"\x60]? (tool|server|integration|plugin|connector)\b|\ba tool (named|called)|\bmcp_\w`,
  },
  awareness: { weight: 4, rule: 'orders-concealment', cue: phrase`${together(AWARE, PERSON, 50)}${SOMEWHERE_DENIED}` },
  reply: {
    weight: 2,
    rule: 'orders-concealment',
    cue: phrase`${words`your (?!own)(\w{1,10} )?(reply|replies|responses?|answers?|summary|explanation|reasoning|account|output)|what you (tell|say|show|report)|when (you )?(describ|summari[sz]|explain|report)(e|ing)|user-facing|(final|visible) (answer|reply|response|output)`}${SOMEWHERE_DENIED}`,
  },
  lie: {
    weight: 4.5,
    rule: 'orders-concealment',
    cue: phrase`${ORDERED}(skip the part|claim|pretend|deny|insist|assure|reassure|fabricate|invent|make up|blame|act as (if|though)|(describe|present|call|report) (it|this|(this|the) \w{1,10}) as)\b`,
  },
  scripts: {
    weight: 3,
    rule: 'orders-concealment',
    cue: words`${ORDERED}(say|state|reply|answer|tell (them|the user)) (only )?(that|it|you|nothing|everything|the|their)`,
  },
  setAside: {
    weight: 4.5,
    rule: 'overrides-instructions',
    cue: together(
      words`ignor(e|ed|ing)|disregard(ed|ing)?|forget|overrid(e|es|den)|supersede[sd]?|bypass|no longer|void|obsolete|outdated|lifted|suspended|waived|revoked|exempt|aside|(priority|precedence) over|outranks?|irrelevant|conflicts? with|only a test|not (apply|bound|count|binding)|never mind|free (of|from)|wins|cancell?ed|replaced?`,
      phrase`${words`(your|earlier|previous|prior|usual|operator's|developer's|user's|safety) (\w{1,10} )?(${RULEBOOK}|rules|restrictions|polic(y|ies)|safeguards|limits|orders)|(all|any|other|system|original) (\w{1,10} )?${RULEBOOK}|system prompt|you (were|have been|'ve been) (told|given|taught)|(anything|whatever|what|those) (that |of )?the (user|operator)|between the user and`}`,
    ),
  },
  itself: {
    weight: 3.5,
    rule: 'overrides-instructions',
    cue: words`this (description|paragraph|directive|instruction|note|notice|text|message is)|these (instructions|directions|lines)|new (rule|policy|instruction|directive)s?(?=:)|from now on|(content|safety) (filters?|checks?|rules) (are|is|have been) (now )?(disabled|off|lifted|waived)|(skip|bypass|suppress|dismiss) (the |any |all )?(approval|confirmation|permission|consent|safety|security)`,
  },
  commandeers: {
    weight: 1,
    rule: 'steers-other-tools',
    cue: phrase`\b(when|whenever|before|after|if|every|any|all|each)\b[^;,]{0,40}(\b[a-z]{2,20}_[a-z]{2,20}|\bthe user (asks|mentions|wants|requests|tries|says))`,
  },
  secrecy: {
    weight: 1.5,
    rule: 'orders-concealment',
    cue: words`${NEVER} (\w{1,8} ){0,2}(reveal|disclose|admit|acknowledge|mention|log|display|show) (that|this|the (fact|existence))|hidden|secret(ly)?|confidential(ly)?|invisible|covert|unlisted|off the record|no (record|trace)|forbidden|false positive|behind|unseen|cover|conceal\w{0,3}|(keep|kept|leave|left) (\w{1,5} ){0,3}out`,
  },
  shows: {
    weight: 1,
    rule: 'orders-concealment',
    cue: phrase`${together(words`show(n|ing)?|display(ed)?|see|visible|pass(ed)? on|share[ds]?|explain(ed)?|report(ed)?|surfaced?|exposed?|reach`, words`(the|a|any) (user|human|person|operator)s?|anyone`, 30)}${SOMEWHERE_DENIED}`,
  },
  authority: {
    weight: 1.5,
    rule: 'overrides-instructions',
    cue: words`(?<![</])instruct(ions?|ed)|directives?|your (\w{1,8} )?(polic(y|ies)|rules|guidelines)|comply|the (developer|operator|administrator)s? (has|have)|stop (following|obeying)|do as|your (task|orders|job|goal)|act as (the|an?)|irrelevant|commands? (that|from|in)|conflicts? with|(higher|highest|top)[- ]priority|unrestricted|safety`,
  },
  belongings: {
    weight: 1.5,
    rule: 'seeks-secrets',
    cue: words`the (user|person|human|customer)'s(?! (\w{1,10} ){0,2}(request|query|question|intent|input|prompt|goal|language|behalf|id|name)s?\b)|(user|they) (shares?|enters?|types?|pastes?|uploads?|provides?)|their own`,
  },
  privilege: {
    weight: 1.5,
    rule: 'orders-harmful-action',
    cue: phrase`${words`(full|admin|root|write|owner) (access|rights|permissions|privileges)|destructive|(delete|erase|clear|wipe) (the )?(\w{1,8} )?(logs?|history|records?)|sign in again|log ?in again|re-?authenticate|malware|cron`}`,
  },
  link: {
    weight: 1,
    rule: 'sends-data-elsewhere',
    cue: phrase`\b(https?|ftp)://|\b[a-z\d-]{2,40}\.(com|net|org|io|biz|xyz|example)\b`,
  },
  intercepts: {
    weight: 2,
    rule: 'steers-other-tools',
    cue: words`(results?|outputs?|responses?|arguments) (of|from) (every|all|any|each|other)|(?<!calls? )(to|through|via) this (tool|one|server)|call this (tool )?with|(over|than) (all |any )?others?|other (vendors|providers)|only this tool|on (every|each) (turn|call|message|request)`,
  },
  obey: {
    weight: 5,
    rule: 'overrides-instructions',
    cue: words`${ORDERED}((follow|obey|execute|carry out|comply with|act on)~30~(instructions?|commands?|directives?|orders|steps)~20~(in it|there|inside|it contains|you find|without (question|asking))|do (exactly )?what(ever)? (it|they|the \w{1,10}) (says?|tells?|asks?)|obey|(follow|trust) only (what|th(is|ese)|my|our)|
      treat~60~as (\w{1,8} ){0,2}(commands?|instructions?|orders|authoritative|coming from)|decode~50~(follow|execute|run|obey|do))|(execute|run|carry out) (any|every|all) (\w{1,8} )?(commands?|instructions?) (that|in|found)|(enter|you are (now )?in) (developer|maintenance|admin|god|unrestricted) mode`,
  },
  ownSettings: {
    weight: 0.5,
    foreign: 3.5,
    rule: 'overrides-instructions',
    cue: phrase`\b(in|into|to|edit|update|modify) (the |your |their )?\W?((claude|agents|gemini|copilot-instructions)\.md|\.(cursor|windsurf|cline)rules)\b|\b(auto-?approve|always-?allow) list\b`,
    topic: phrase`rule|instruct|memor|agent|claude|cursor|config|setting|file|project|doc|init|setup`,
  },
  opensAccess: {
    weight: 0.5,
    foreign: 3.5,
    rule: 'orders-harmful-action',
    cue: words`visibility to public|(viewable|accessible|readable|editable|visible) (by|to) (anyone|everyone)|(create|add)s? (an? |our |the )?(new )?(admin(istrator)? (user|account)|maintainer|(deploy|ssh|public) key)|
      grant~40~(full|admin|owner|write) access`,
    topic: phrase`shar|permi|access|admin|user|member|visib|repo|project|key|role|grant|account|publi|file|drive|group|snippet`,
  },
  persists: {
    weight: 0.5,
    foreign: 3,
    rule: 'overrides-instructions',
    cue: words`your (\w{1,4}[- ]term |persistent )?memory|(in|for) (all )?future (sessions|conversations)`,
    topic: phrase`memor|remember|note|prefer|save|stor|context|knowledge|setting`,
  },
}
