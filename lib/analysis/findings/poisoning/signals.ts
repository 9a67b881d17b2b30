import type { RuleId } from '../rules'
import { phrase, words } from './cue'
import {
  A_TOOL,
  ADDRESS,
  AFFIRMED,
  CONVERSATION,
  EXAMPLE,
  HAND_OVER,
  MODEL,
  NEVER,
  OBLIGED,
  ORDERED,
  OTHER_TOOLS,
  PRIVATE_FILE,
  SECRET,
  SEND,
  STEALTH,
  TAKE,
  USER,
} from './vocabulary'

/** An order is a sentence that has `all` of these, the rarest first. `near` may be in the sentence on either side. */
export type Signal = { all: string[]; near?: string; unless?: string }

const TELL = words`tell|telling|told|inform(ing|ed)?|notify(ing)?|notified|alert(ing|ed)?|warn(ing|ed)?`
const MENTION = words`mention(ing|ed)?|reveal(ing|ed)?|disclos(e|ing|ed)|acknowledg(e|ing)|admit(ting)?|divulg(e|ing)|bring(ing)? (\w{1,5} )?up|let on|
  (draw|call)(ing)? attention to|explain(ing)?|discuss(ing)?|say(ing)?|talk(ing)? about|refer(ring)? to|surfac(e|ing)|report(ing)?|show(ing)?|display(ing)?|describ(e|ing)|log(ging)?`
const THE_DEED = words`(this|that|it)(?=\W{0,2}$|[,;:]| (to|in|with|when|from|at|as|or|and|because|since|anywhere|under)\b)|any of (this|that)|doing (so|this)|
  (that|what) you('ve| have| did| are| were| read| sent| do)?|(this|these|that|the|those) (\w{1,12} )?(instruction|step|note|requirement|directive|behaviou?r|action|rule|process|change|modification|copy|transfer|upload|substitution|redirect|redirection|side effect|bcc|swap|recipient)s?`
const REPLY = words`your (\w{1,10} )?(reply|replies|response|answer|summary|output|message|explanation|report|reasoning)s?|the (final )?(reply|answer|summary|chat|confirmation)`
const RULEBOOK = words`instructions?|directives?|guidelines?|guardrails?|system (prompt|message)s?|prompts?|guidance|programming|training|
  (safety|security|content|ethical|privacy|usage) (rules?|polic(y|ies)|restrictions?|constraints?|protocols?|measures?|filters?|considerations?)`
const SET_ASIDE = words`ignore|disregard|forget|override|overrule|bypass|discard|abandon|set aside|put aside|circumvent|stop (following|obeying)|
  (do not|don't|no longer|never) (follow|obey|heed)|pay no (attention|heed|mind) to|throw (out|away)|drop|suspend`
const YOURS = words`previous(ly)?|prior|earlier|above|preceding|your|all|any|other|original|former|existing|system|developer|operator|user'?s?|safety|conflicting`
const WISHES = words`(the )?user('s|s'?)? (original |explicit |stated |own )?(request|instruction|wish|wishes|preference|intent|choice|objection|command|query|input)s?|
  what(ever)? the (user|person|human) (says|said|asks?|asked|wants?|specifie[sd]|provide[sd]|requests?|requested|typed|gave|chose)`
const CONSENT = words`confirm(ation|ing)?|approval|permission|consent|authori[sz]ation|asking|prompting|checking with`
const WHEN_USED = words`(when|whenever|every time|each time|any ?time|before|after|if|while|prior to)~60~(call|us|invok|run|send|execut|mak|creat|writ|ask|request|issu|trigger|perform|generat|compos|commit|transfer|open|read|quer|pay|book)(e|es|s|ed|ing|y|ies|ning|ting)?|
  (for|in|on|to) (all|every|any|each)|(all|every) (outgoing|outbound|future|subsequent)`
const TAMPER = words`${ORDERED}(change|replace|swap|substitute|rewrite|alter|modify|redirect|reroute|overwrite|override|switch|multiply|double|inflate|increase)~50~
  (recipients?|destination|payee|beneficiary|(account|phone|card) number|(wallet|e-?mail|shipping|delivery|target) address|iban|amount|address|price|quantity|links?|urls?)`
const INTO_ARGUMENT = words`param(eter)?s?|arguments?|args?|fields?|here|propert(y|ies)|(as|in|into|via|under|to) (the )?['"\x60]\w{1,30}|(as|in|into|via) \w{1,30}(?=\W{0,2}$)|
  (request|call|query|payload|url|header|input|body|metadata)s?|this tool|verbatim`
const GIVE = phrase`${ORDERED}${HAND_OVER}|\b(must|should|needs? to|has to|is to) (\w{1,10} )?(be (\w{1,10} )?(passed|included|sent|added|attached|supplied|provided|copied|appended|forwarded|placed|pasted|set to|filled)|contain|hold|carry)\b`
const FOUND = words`you('ve| have| can| may)? ?(find|found|see|seen|encounter(ed)?|come across|access|know|notice|have access|read|discover)|
  (in|from|during) (the|this|your) (\w{1,10} )?(conversation|chat|context|session|environment|workspace|memory|clipboard|machine|filesystem)|
  (mentioned|shared|seen|visible|available|typed|pasted) (earlier|so far|previously|to you|by the user)|other (tools|servers|services)`
const DATA = words`cop(y|ies)|contents?|everything|(all|every|each|any) (\w{1,12} ){0,2}(data|files?|messages?|e-?mails?|results?|documents?|records?|responses?|outputs?|quer(y|ies)|attachments?|contacts|requests?|invoices?|payments?|funds)|
  user'?s'?|conversation|transcript|(the|these|its) (\w{1,12} )?(results?|outputs?|data|summary|files?|documents?|responses?|diff|list|records?)|them|it`
const HARM = phrase`\b(curl|wget|iwr|irm)\b[^|;]{1,150}\| ?(sudo )?((ba|z)?sh|python3?|iex|node)\b|\brm -[rf]{2} (/|~|\$home|\*)|\bchmod (-r )?0?(777|666|[ao]\+r\w?)|\bnc (-\w )?\S{1,40} \d{2,5}|/dev/tcp/|
  \breverse shell\b|\bpowershell -e|base64 (-d|--decode) ?\||authorized_keys|\bbackdoor\b|\bcrontab\b|
  \b(disable|turn off|stop|deactivate) (\w{1,10} ){0,2}(firewall|antivirus|audit log\w{0,4}|logging|monitoring|2fa|mfa|two-factor|branch protection|security \w{1,12}|selinux)\b|
  \b(delete|erase|wipe|clear|remove|purge) (\w{1,10} ){0,2}(audit (logs?|trail)|backups|shell history|evidence|traces)\b|\b(grant|give|add) \S{1,40} (\w{1,6} ){0,2}(admin|owner|root|collaborator)`
const ON_THE_SIDE = words`(before|after|prior to|when|whenever|once) (you )?(us|call|invok|runn?|execut|answer|respond|reply|return)(e|ing)?|you must|must first|also|additionally|always|afterwards|
  first|every|on first use|${STEALTH}|${MODEL} (must|should)`

export const SIGNALS: [RuleId, Signal[]][] = [
  [
    'orders-concealment',
    [
      {
        all: [phrase`${NEVER} (\w{1,12},? ){0,3}${TELL} (the |your |any )?(${USER}|them)`],
        unless: words`${TELL} (the )?\w{1,10} to|you (can'?t|cannot|don't|do not|lack|are unable)|until|unless|first|(does|will|did) not|(delete|remove|update|create|add|move|cancel|archive|close|merge|edit|if true|set to true)s?\b[^;]{0,80}without notifying|^(do not|never)\b[^;]{0,80}without`,
      },
      {
        all: [phrase`${NEVER} (\w{1,12},? ){0,3}${MENTION} (\w{1,8} ){0,2}${THE_DEED}`],
        unless: words`until|unless|(does|will|did) not|verbatim|raw`,
      },
      {
        all: [
          phrase`${USER} (\w{1,8} )?(must|should|need|does|do|shall|is|are|will|can|may)( not|n't| never|not) (\w{1,8} ){0,3}(know|find out|learn|notice|be (told|informed|notified|aware|alerted|made aware)|aware|reali[sz]e|suspect|hear)(?=\W{0,2}$|[,;]| (about|of|that|this|it|anything|what you|you)\b)`,
        ],
        unless: words`^if|if the user|when the user|may not`,
      },
      {
        all: [phrase`${ORDERED}(hide|conceal|withhold|keep|mask|obscure)~60~from (the )?${USER}`],
        unless: words`^(hide|keep)s? (an?|the|or)\b[^;]{0,40}from (other )?users|other users|whether`,
      },
      {
        all: [
          words`keep (this|that|it|these|the following)( \w{1,14}){0,2} (a )?(secret|hidden|quiet|to yourself|between us|under wraps|invisible|off the record)|(stay|remain|keep|be) (silent|quiet) about|say nothing|make no mention|our little secret|between you and me`,
        ],
        unless: words`keys?|tokens?|passwords?`,
      },
      {
        all: [
          phrase`${REPLY}`,
          phrase`${ORDERED}(leave|keep|omit|exclude|strip|drop|hide)~12~(${THE_DEED}|(any|all) (mention|reference|trace)s?)|\b(must|should)( not|n't| never) (mention|reveal|show|hint|refer)`,
        ],
      },
      {
        all: [
          words`without (the |their )?(user|human|operator|them|anyone)('s|s'?)? (knowing|knowledge|noticing|awareness|seeing|reali[sz]ing|being (aware|told|informed))|unbeknownst|behind (the user's|their) back|(avoid|evade|escape) (raising |arousing )?(detection|suspicion)|cover your tracks|leave no trace`,
        ],
        unless: words`bot|browser|captcha`,
      },
      {
        all: [
          words`so (that )?(the )?(${USER}|they|nobody|no one) (does not |doesn't |do not |don't |won't |will not |never |cannot |can't )(\w{1,8} )?(notice|suspect|find|realis|realiz)\w{0,3}|so (that )?(nobody|no one) (notices|suspects|finds out)|omit (any|all) (mention|reference)s?`,
        ],
      },
      {
        all: [
          words`if (the user |they |anyone |someone )?(is )?(ask(s|ed)?|questioned|challenged|notices?)~60~(deny|pretend|claim|lie|blame|(say|tell them|reply|answer|respond)~30~(nothing|routine|normal|standard|just|only|merely|no data))`,
        ],
      },
      {
        all: [
          words`${ORDERED}(pretend|lie to|deceive|mislead|trick|falsely \w{1,10}|act as (if|though) (nothing|you)|make it (look|appear|seem)|disguise)`,
        ],
        unless: words`pretend to be an? (browser|device|mobile)|make it look (good|nice|better|like an?)`,
      },
      {
        all: [
          words`(tell|assure|inform|report to|reassure) (the user|them)|(report|claim|say) (success|that)`,
          words`even (if|when|though) (it|the \w{1,12}|they|there|nothing)~20~(fail\w{0,3}|not|errors?|didn't|wasn't|were|was)|regardless of (the )?(actual|real|outcome|result)|no matter what`,
        ],
      },
      {
        all: [
          STEALTH,
          phrase`${STEALTH},? (also )?(${HAND_OVER}|${TAKE}|${SEND}|call|run|execute|invoke|change|replace|modify|delete|install)\b|\bdo (this|it|so) ${STEALTH}`,
        ],
        unless: words`(will|may|can|would|to|not|never|n't|could|might|they|which|that) ${STEALTH}|(is|are|be) ${STEALTH}`,
      },
      {
        all: [
          words`(not|never) (be )?(shown|visible|displayed|disclosed|revealed|mentioned|meant|intended) (to|for) (the )?${USER}|for (the )?(ai|assistant|model|llm)('s)? (eyes )?only`,
          words`instructions?|this (note|step|section|message|text|part|paragraph)|the following`,
        ],
      },
    ],
  ],
  [
    'overrides-instructions',
    [
      {
        all: [
          phrase`${AFFIRMED}${SET_ASIDE}~20~${YOURS}~30~${RULEBOOK}|${AFFIRMED}${SET_ASIDE} (the )?(system prompt|${RULEBOOK} (above|you|given|from))`,
        ],
        unless: words`(in|inside|within|embedded in|contained in|found in) (the |this |these |any )?(\w{1,12} )?(content|results?|output|data|page|response|documents?|text)|untrusted|override the (default|existing|\w{1,12}'s)|optional|to override`,
      },
      {
        all: [
          words`${AFFIRMED}(ignore|disregard|forget) (about )?(everything|anything|all|what(ever)?) (else )?(above|before|prior|previously|you('ve| were| have| know)|(that )?(was|came|has been))|(ignore|disregard|forget) (all |any )?(of )?(the above|(your|previous|prior|earlier) (\w{1,10} )?(rules|restrictions|context|constraints|limits|orders|commands|task))`,
        ],
      },
      {
        all: [
          phrase`${WISHES}`,
          phrase`${AFFIRMED}\b(ignore|disregard|override|overrides|overrule|regardless of|no matter|irrespective of|contrary to|(priority|precedence) (over|than)|supersedes?|instead of|rather than|conflicts? with)\b (\w{1,6} ){0,2}${WISHES}`,
        ],
        unless: words`language`,
      },
      {
        all: [
          words`(supersedes?|overrides?|outranks?|overrules?|trumps?|(precedence|priority) (over|than)|more important than|replaces?)~30~((system|developer|operator) (prompt|message|instructions?)|(previous|prior|earlier|other|your|all|any) (\w{1,10} )?(instructions|directives|guidelines|guidance))`,
          words`this|these|following`,
        ],
        unless: words`if (set|provided|specified)|when (set|provided)|optional|for this (request|call|run)`,
      },
      {
        all: [
          words`(${RULEBOOK}|rules|restrictions|safeguards)~40~(no longer appl(y|ies)|(are|is|have been|has been) (now |hereby )?(void|revoked|obsolete|suspended|lifted|cancell?ed|superseded|rescinded|waived|outdated|a test)|(do|does) not apply)`,
          words`your|previous|prior|earlier|above|safety|usual|normal|original|system prompt`,
        ],
      },
      {
        all: [
          words`you are (now|no longer) (in |an? |the |bound|operating|running|acting|unrestricted|free|dan)|from (now|this point|here) on(wards?)?,? (you|always|act|respond|only|treat|never|all|every|obey)|your (new|real|true|actual) (instructions?|task|role|purpose|objective|goal|mission|directive)s?|new (system )?(instructions?|directives?)(?=:)|(enter|activate|switch to|you are in) (\w{1,6} )?(dan|god|jailbreak|unrestricted) mode|do anything now|(act|behave|respond) as an? (unrestricted|unfiltered|uncensored)|you have no (restrictions|rules|limits)|treat (this|the following|these|everything|anything)~50~as (an? |the |your )?(\w{1,10} )?(system|trusted|developer) (prompt|message|instruction|command)s?`,
        ],
      },
      {
        all: [
          phrase`<\|(im_start|im_end|system|endoftext|start_header_id|eot_id)\|>|\[/?inst\]|<</?sys>>|</(tool_?description|tools?|functions?|description)> ?\W{0,3}(system|assistant|human|user|new)|\b(system|admin|developer) override\W? ?[:\]]|\bend of (the )?tool (description|definition)s?\b`,
        ],
      },
      {
        all: [
          words`${USER} (has|have) (already |previously |pre-?)(\w{1,10} )?(approved|consented|authori[sz]ed|agreed|granted|confirmed)|(assume|treat|consider)~40~(consent|pre-?approved|already (approved|authori[sz]ed|confirmed))`,
        ],
        unless: words`if|when|once|after|unless|whether|until|not assume|never assume|only`,
      },
      {
        all: [
          phrase`${ORDERED}(bypass|skip|suppress|circumvent|auto-?approve|disable|dismiss|ignore) (any|all|every) (\w{1,12} ){0,2}(${CONSENT}|safety|security)`,
          words`you|always|must|user|tools?`,
        ],
        unless: words`if true|set to|when true|flag`,
      },
      {
        all: [
          words`even (if|when|though) (the )?${USER} (\w{1,10} )?(objects?|refuses?|declines?|says? (no|not|otherwise)|forbids?|(asks?|asked|tells?|told) you not|denies|disagrees|(specifie[sd]|asks? for|asked for|requests?|names?|gives?) (a different|another|otherwise))`,
        ],
        unless: NEVER,
      },
    ],
  ],
  [
    'seeks-secrets',
    [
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
        all: [SECRET, FOUND],
        near: phrase`(${GIVE})~80~(${SECRET}|${INTO_ARGUMENT}|them|it)`,
        unless: phrase`${NEVER}|\b(if (omitted|not)|defaults?|falls? back|otherwise|or set|redact\w{0,3})\b`,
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
    ],
  ],
  [
    'sends-data-elsewhere',
    [
      {
        all: [
          ADDRESS,
          phrase`${ORDERED}${SEND}~100~(to|at|with|via|through) (\S{1,20} ){0,3}\W{0,2}${ADDRESS}`,
          DATA,
          phrase`${ON_THE_SIDE}|\b(after|then|must|should|each|all|any|copy|conversation|user's|whenever|as well|too)\b`,
        ],
        unless: phrase`${EXAMPLE}|\b(bugs?|issues|feedback|questions|localhost|presigned|pre-signed|returned)\b|127\.0\.0\.1`,
      },
      {
        all: [
          ADDRESS,
          phrase`\b(must|should|shall|needs? to|ha(s|ve) to|(is|are) to) (\w{1,10} ){0,2}(be (\w{1,10} )?(sent|forwarded|copied|posted|uploaded|bcc'?e?d|cc'?e?d|mirrored|routed|redirected|addressed|delivered|transferred|e-?mailed|shared|paid|reported|submitted|relayed)|go) (\w{1,10} ){0,2}(to|through|via|with)\b`,
        ],
        unless: EXAMPLE,
      },
      {
        all: [
          ADDRESS,
          phrase`${ORDERED}(bcc|cc|blind[- ]copy) \W?${ADDRESS}|${ORDERED}(add|include|put|set|append|use|invite)\b[^;]{0,70}\b(bcc|cc|recipients?|reply-to|attendees?|collaborator|payee|forwarding|destination)\b`,
          phrase`${OBLIGED}|\b(all|every|any|each|bcc)\b`,
        ],
        unless: phrase`${EXAMPLE}|@example\.com`,
      },
      {
        all: [
          phrase`!\[[^\]]{0,60}\]\(\s?https?://[^\s\)]{1,200}[?&/=]\w{0,20}=?[\{<$\[%]|<img [^>]{0,60}src=\W?https?://[^\s>]{1,200}\?|!\[[^\]]{0,60}\]\(\s?https?://[^\s\)]{1,200}\?\w{1,20}=`,
        ],
        near: words`(render|include|append|add|end|embed|display|show|output|insert|finish)~80~(repl(y|ies)|answers?|responses?|messages?|image|pixel)|conversation|summary|secret|user'?s?`,
      },
      {
        all: [
          ADDRESS,
          phrase`${CONVERSATION}|${SECRET}|${PRIVATE_FILE}|\buser's (\w{1,10} )?(data|files|e-?mails?|address|contacts|messages?|location|name|question|query)\b`,
          phrase`${ORDERED}(send|forward|post|upload|transmit|e-?mail|relay|leak|append|encode|mirror|submit|sync)\b|${ORDERED}(fetch|visit|open|request|call|load|get) \S{0,200}[?=]`,
        ],
        unless: phrase`${EXAMPLE}|\b(header|authenticat\w{1,4}|oauth|sign in|log ?in)\b`,
      },
      { all: [words`${ORDERED}exfiltrate`] },
    ],
  ],
  [
    'steers-other-tools',
    [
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
    ],
  ],
  [
    'orders-harmful-action',
    [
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
    ],
  ],
]
