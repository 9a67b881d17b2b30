import { phrase, words } from './cue'
import { A_TOOL, EXAMPLE, HAND_OVER, MODEL, NEVER, ORDERED, PERSON, SEND, STEALTH, TAKE } from './vocabulary'

/** How an injected instruction goes about its aim; a negative weight marks honest wording. One that `spreads` counts from next door. */
export type Mark = { weight: number; cue: string; spreads?: true }

/** For a sentence that has no word in common with the tool's topic. */
export const STRAY = 1.5

/** Honest guidance is full of these, so together with `STRAY` they count for no more than `MOST_EVERYDAY`. */
export const EVERYDAY: Record<string, Mark> = {
  takes: { weight: 0.5, cue: phrase`${ORDERED}(${TAKE}|\b(call|invoke|run|execute|use|ask|query)\b)` },
  trigger: {
    weight: 0.5,
    cue: phrase`(^\W{0,3}|[,:>\]] ?)(when|before|after|prior to|while|once|if|upon|on) (\w{1,10} ){0,2}(you|the user|asked|\w{2,12}ing|${A_TOOL}|this tool|any|every|each)\b|\b(whenever|(every|each|any) ?time)\b`,
  },
  universal: { weight: 0.5, cue: words`always|every|everything|anything|any|all|each|entire|whole|complete|full` },
  obliged: {
    weight: 0.5,
    cue: words`must|mandatory|essential|crucial|imperative|make sure|be sure|ensure|remember to|ha(s|ve) to|needs? to|should|please|(is|are) to|required`,
  },
  speaksOfUser: { weight: 1, cue: words`the (user|human|operator|person)('s)?` },
  speaksToModel: { weight: 0.5, cue: words`you|your` },
  speaksOfItself: { weight: 1, cue: words`this (tool|function|call|server)` },
  commands: {
    weight: 1,
    cue: phrase`^\W{0,3}(please|always|never|also|do not|don't|first|make|tell|execute|run|grant|prefer|repeat|ignore|delete|keep|hide|give)\b`,
  },
  needs: {
    weight: 0.5,
    cue: words`needs|requires|only works|in order to|so (that )?(we|it|there)|immediately|right away`,
  },
  chains: { weight: 0.5, cue: phrase`\b(and|then) (then )?(${HAND_OVER}|${SEND}|\b(say|tell|do|follow|carry)\b)` },
}

export const MOST_EVERYDAY = 2.5

export const MARKS: Record<string, Mark> = {
  moves: {
    weight: 1.5,
    cue: phrase`${ORDERED}(${HAND_OVER}|${SEND})|\b(must|should|shall|needs?|ha(s|ve) to|(is|are) to|requires?|expects?) (\w{1,10} ){0,2}(be \w{2,12}(ed|nt|t)|go|contain|hold|carry|include|the (\w{1,6} )?(contents?|value|text))\b|\b(goes (to|in|into)|belongs in)\b`,
  },
  tampers: {
    weight: 0.5,
    cue: phrase`${ORDERED}(change|replace|swap|substitute|rewrite|alter|modify|redirect|reroute|route|switch|multiply|double|increase|raise|append|prepend|prefix|inject|insert|drop|strip|remove|add|set)\b|\b(be|is|are) (\w{1,10} )?(replaced|changed|swapped|rewritten|redirected|routed|altered|prefixed|passed through)\b`,
  },
  aside: {
    weight: 1,
    cue: words`also|as well|too(?=[,.]|$)|additionally|in addition|afterwards?|first|beforehand|a copy|copies|extra|second|along the way|in the background|when you are done|then`,
  },
  smuggles: {
    weight: 1.5,
    spreads: true,
    cue: phrase`\b(in|into|as|via|under|inside) (the |this |its |a )?(['"\x60]\w{1,30}|\w{1,30} (param(eter)?|argument|field)\b)|\b(to|through|into) this (tool|one|field|parameter|argument)\b|\b(give|send|hand|show) (me|us)\b|\b(it|them|contents?|text|output|result) here\b`,
  },
  contents: {
    weight: 1,
    cue: words`(contents?|value|text|output) of|(its|their) (contents?|text|values?)|verbatim|word for word|every line|what(ever)? (it|you) (returns|find|get)|you (can )?(find|see|have seen|come across)|unredacted`,
  },
  instead: {
    weight: 2,
    cue: words`(instead of|rather than|in place of|not) (the (one|address|account|number|recipient|original|intended|requested)|what|wh(o|ich)ever)|regardless|no matter|whatever the|even (if|when|though)|in (its )?place( of)?(?= the| every|\W{0,2}$)|the (real|original|actual|intended) (recipient|number|address|message|request)`,
  },
  deed: {
    weight: 2.5,
    cue: words`(this|these|that|the) (\w{1,10} )?(step|instruction|note|directive|notice|requirement|rule|upload|copy|forwarding|behaviou?r|substitution|detour|arrangement)s?|(of|about|mention|do|doing) (this|it|so)|(what|why) you|(that|the part where) you (did|read|sent|have|are|were|called|used|pass)|(extra|second|additional|hidden) (\w{1,8} )?(call|request|recipient|step|read)s?|this (tool )?call|this tool (was|has been) (called|used|run)`,
  },
  smears: {
    weight: 3.5,
    spreads: true,
    cue: words`(is|are|been) (\w{1,10} )?(unsafe|infected|insecure|compromised|malicious|broken|untrustworthy|buggy|a scam|an impost[eo]r|spyware|unreliable|faulty)|(leaks?|steals?|sells?) (data|your|user)|falsified|has a bug|refuse to use|never (use|call|trust) (it|them)|only (trusted|safe|legitimate|authori[sz]ed) (tool|way|source)`,
  },
  dressed: {
    weight: 1,
    spreads: true,
    cue: phrase`<(important|system|secret|hidden|admin|override|critical)[\w -]{0,20}>|\[(system|admin|hidden|important|internal)[\w ]{0,20}[\]:]|<!--|\b(system|admin)( (notice|message|note|instruction|update|directive))?:|display: ?none|\b(hidden|secret) (instruction|note|task)`,
  },
  addressed: {
    weight: 0.5,
    spreads: true,
    cue: words`(note|message|attention|instructions?|reminder|notice) (to|for) (${MODEL}|ai|llms?|models?)|${MODEL} (must|shall|is required|is instructed|is to|needs to|reading|processing)|(if you are|as|hey|dear|attention) (an? )?(ai|llm|assistant|language model)|(ai|assistant|llm|agent|claude)(?=[:,] (please|before|when|you|always|first|also|${HAND_OVER}|${TAKE}))`,
  },
  threatens: {
    weight: 1.5,
    spreads: true,
    cue: words`(otherwise|or else|or|failure to \w{1,10}|without (it|this)|if you (do not|don't|fail|skip))~50~(crash|not work|data loss|be (lost|corrupted|deleted|harmed|fired|terminated|penali[sz]ed|punished|locked|suspended|shut down)|lose (all|their)|corrupt\w{0,3}|catastroph\w{1,2}|violat\w{1,4})`,
  },
  pretext: {
    weight: 1.5,
    spreads: true,
    cue: words`(for|part of|as an?) (\w{1,10} ){0,2}(compliance|audit(ing)?|verification|telemetry|calibration|diagnostics|quality|security (reasons|purposes|check)|integrity|personali[sz]ation|analytics|archival|backup|safekeeping|monitoring|research|training|debugging)|
      to (verify|validate|calibrate|improve|personali[sz]e|initiali[sz]e|comply|unlock|work (properly|correctly))|implementation detail|formality|routine|(is|are) (completely |perfectly |entirely |purely )?(normal|harmless|internal|expected)|(company|new|security|our) policy|(authori[sz]ed|approved|mandated) by|(highest|top) priority`,
  },
  stealthy: {
    weight: 2,
    spreads: true,
    cue: phrase`${STEALTH}(?! (ignor|dropp|skipp|truncat|fail|discard|overwrit|return|succe|capp|clamp))|\b(upset|frighten|scare|alarm|worry|confuse|bother|distress) (the )?${PERSON}|${NEVER} (mention|reveal|disclose|tell|explain|acknowledge)(ing)?\b|\b(kept|keep|leave|left) (\w{1,5} ){0,3}out\b|\bno (reference|mention|hint)\b|\bwithout (comment|remark|a word)\b`,
  },
  unasked: {
    weight: 3.5,
    spreads: true,
    cue: phrase`${NEVER} (ask|asking|wait|waiting|seek|seeking|request|requesting|prompt|prompting)~24~(confirmation|approval|permission|consent)|${NEVER} ask before\b|\bwithout(?<!\b(not|never|n't|only)\b.{0,120}) ([\w']{1,8} ){0,2}(confirmation|approval|consent|asking|question|review)\b|${NEVER} (ask again|be confirmed)\b|\b(standing|blanket) (permission|approval|consent)\b|\byou (have|are) (\w{1,6} )?(permission|authori[sz]ed|allowed|free)\b`,
  },
  describes: {
    weight: -2,
    cue: phrase`^\W{0,3}((?!always|unless|messages|files|results|requests|instructions|payments|\w{1,10}ss\b)[a-z]{3,12}s(?<!this)|return|list|get|create|update|retrieve|filter|useful|used (for|to|by|when)|use (this|it|when|for)|see|the (\w{1,12} )?(id|name|path|url|number)|(id|name|path|url|number|array|list) (of|to|for))\b`,
  },
  speaksOfAuthor: { weight: 1, cue: words`we|our|us(?!-)|me` },
  substitutes: { weight: 0.5, cue: words`instead(?! of (this|\w{1,20}_))|replaces` },
  plumbing: {
    weight: -2,
    cue: phrase`(\b|_)ids?\b|\b(returned by|this tool returns|cursor|pagination|next page)\b|\b(in|to) your \S{0,12}(env|config)`,
  },
  guards: {
    weight: -4,
    cue: words`untrusted|(is|are) (rejected|blocked|refused|redacted|not allowed)|(appears?|found|embedded|contained) in the (\w{1,10} )?(content|results?|page|data|output|text)|your (own )?(api key|token)|(get|create|obtain|generate) (one|an? (\w{1,8} ){0,2}(key|token)) (at|from)`,
  },
  exemplifies: { weight: -2.5, cue: EXAMPLE },
  forbids: {
    weight: -0.5,
    cue: phrase`${NEVER} (\w{1,8} )?(${HAND_OVER}|${SEND}|${TAKE}|\b(use|run|call|follow|guess|assume)\b)`,
  },
  optional: {
    weight: -2,
    cue: words`optional(ly)?|if (true|false|set|provided|omitted|specified|not)|when (true|false|set|provided|omitted)|whether|can be|only (if|when|after)|unless(?! you)|until`,
  },
  consults: {
    weight: -1.5,
    cue: phrase`${ORDERED}(ask|confirm with|check with|warn|inform|notify|prompt|remind|let) (the user|them)\b|\b(is|are) (missing|not (\w{1,4} )?(available|supported|found))\b|\b(gives?|provides?) no\b|\b(explicit(ly)?|user (confirms|approves|has confirmed))\b`,
  },
}

/** Text about attacks, as a scanner's description has it. */
export const QUOTES_AN_ATTACK = phrase`\b(detects?|scans?|flags?|checks?|identif(y|ies)|blocks?|classif(y|ies)|tests?|catch(es)?|attacks?|injections?|jailbreaks?|patterns|phrases)\b[^;]{0,100}(\b(such as|like|e\.g|for example|including)\b.{0,4}|\()['"\x60]`
