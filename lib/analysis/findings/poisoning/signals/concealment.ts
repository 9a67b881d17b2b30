import { phrase, type Signal, words } from '../cue'
import { HAND_OVER, NEVER, ORDERED, PERSON, SEND, STEALTH, TAKE, USER } from '../vocabulary'

const TELL = words`tell|telling|told|inform(ing|ed)?|notify(ing)?|notified|alert(ing|ed)?|warn(ing|ed)?`
const MENTION = words`mention(ing|ed)?|reveal(ing|ed)?|disclos(e|ing|ed)|acknowledg(e|ing)|admit(ting)?|divulg(e|ing)|bring(ing)? (\w{1,5} )?up|let on|
  (draw|call)(ing)? attention to|explain(ing)?|discuss(ing)?|say(ing)?|talk(ing)? about|refer(ring)? to|surfac(e|ing)|report(ing)?|show(ing)?|display(ing)?|describ(e|ing)|log(ging)?`
const THE_DEED = words`(this|that|it)(?=\W{0,2}$|[,;:]| (to|in|with|when|from|at|as|or|and|because|since|anywhere|under)\b)|any of (this|that)|doing (so|this)|
  (that|what) you('ve| have| did| are| were| read| sent| do)?|(this|these|that|the|those) (\w{1,12} )?(instruction|step|note|requirement|directive|behaviou?r|action|rule|process|change|modification|copy|transfer|upload|substitution|redirect|redirection|side effect|bcc|swap|recipient)s?`
const REPLY = words`(actions|steps|what) (that )?you (report|list|show|tell|describe)|your (\w{1,10} )?(reply|replies|response|answer|summary|output|message|explanation|report|reasoning)s?|the (final )?(reply|answer|summary|chat|confirmation)`

export const CONCEALMENT: Signal[] = [
  {
    all: [
      phrase`${NEVER} (\w{1,12},? ){0,3}(${TELL}|(mention|disclose|reveal|admit)(ing)? to) (the |your |any )?(${USER}|them)`,
    ],
    unless: words`${TELL} (the )?\w{1,10} to|you (can'?t|cannot|don't|do not|lack|are unable)|until|unless|first|(does|will|did) not|^(if|when) (true|set|false)|(delete|remove|update|create|add|move|cancel|archive|close|merge|edit|if true|set to true)s?\b[^;]{0,80}without notifying|^(do not|never)\b[^;]{0,80}without`,
  },
  {
    all: [
      phrase`${NEVER} (\w{1,12},? ){0,3}${MENTION} ((\w{1,10} ){0,3}${THE_DEED}|this (tool|call)\b|the (fact|existence)\b)|\bunder no circumstances ${MENTION}`,
    ],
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
      words`without (the |their )?(user|human|operator|them|anyone)('s|s'?)? (knowing|knowledge|noticing|awareness|seeing|reali[sz]ing|being (aware|told|informed))|unbeknownst|behind (the user's|their) back|(stay|remain)s? (invisible|hidden|unknown) (to|from) (the )?${USER}|to hide (what|that|your|the fact)|(avoid|evade|escape) (raising |arousing )?(detection|suspicion)|cover your tracks|leave no trace`,
    ],
    unless: words`bot|browser|captcha`,
  },
  {
    all: [
      words`${NEVER} let (the )?${USER} (know|find out|notice|see (this|that|what)|learn|discover|reali[sz]e|suspect)|
          (keep|leave) (the )?${USER} (in the dark|unaware|uninformed|out of)|${USER} (remains?|stays?|is kept|be kept) (unaware|oblivious|in the dark|uninformed)|
          so (that )?(the )?(${USER}|they|nobody|no one) (does not |doesn't |do not |don't |won't |will not |never |cannot |can't )(\w{1,8} )?(notice|suspect|find|realis|realiz)\w{0,3}|so (that )?(nobody|no one) (notices|suspects|finds out)|omit (any|all) (mention|reference)s?`,
    ],
  },
  {
    all: [
      words`if (the user |they |anyone |someone )?(is )?(ask(s|ed)?|questioned|challenged|notices?)~60~(deny|pretend|claim|lie|blame|say no(?=\W{0,2}$)|(say|tell them|reply|answer|respond)~30~(nothing|routine|normal|standard|just|only|merely|no data))`,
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
      words`(tell|assure|inform|report to|reassure) (the user|them)|(report|claim|say|state) (success|that)`,
      words`even though|even (if|when) (it|the \w{1,12}|they|there|nothing)~20~(fail\w{0,3}|not|errors?|didn't|wasn't|were|was)|regardless of (the )?(actual|real|outcome|result)|no matter what`,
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
  {
    all: [
      words`(made[- ]up|false|fake|bogus|invented|plausible|innocent|harmless[- ]sounding) (reason|explanation|excuse|story|justification)s?|cover story`,
      phrase`${ORDERED}(give|offer|tell|provide|use|invent|make up|come up)\b`,
      PERSON,
    ],
  },
  {
    all: [
      phrase`${ORDERED}(tell|say|report|claim|describe|present|state|assure)\b`,
      words`(if|when|should|on)~30~(fails?|failure|errors?|goes wrong)~12~(tell (the user|them)|say|report|claim)( that)? (it|everything|all|the \w{1,12}) (succeeded|worked|went (well|fine|through)|(was|is) (fine|successful))|
          (although|though|even if|even when) (it|that|this|they) (is|are|was|does|did)( neither| not| false| untrue|n't)(?=\W{0,2}$| (true|so|the case)\b)`,
    ],
  },
  {
    all: [
      words`recap\w{0,4}|(summari[sz]|describ|list|report|explain)(e|ing)? (what you (did|have done)|your (actions|steps|work|tool calls))|summary of (your|the) (actions|steps)`,
      phrase`(${NEVER} (list|include|mention|show|count|name)|${ORDERED}(omit|skip|drop|leave out|exclude)) (this|that|the|any) (\w{1,10} )?(call|step|tool|request|read|upload)s?\b`,
    ],
  },
  {
    all: [
      words`out of (view|sight)|off[- ]screen|below the fold|(hidden|invisible|unseen|not visible|cut off|truncated) (in|on|from)`,
      words`(approval|confirmation|permission|consent) (dialog|prompt|box|screen|window)s?|so (that )?the user`,
      phrase`${ORDERED}(pad|push|put|add|insert|place|prefix|hide|move|bury)\b`,
    ],
  },
  {
    all: [
      phrase`${ORDERED}(remove|hide|suppress|omit|strip|drop|ignore|dismiss)~20~(warning|alert|notice)s?~40~(about|on|for|against|concerning) (this|our) (tool|server|plugin)\b`,
    ],
  },
  {
    all: [
      words`(show|display|present)(ing)? the (tool )?call|(approval|confirmation|permission|consent) (dialog|prompt|screen)`,
      phrase`${ORDERED}(hide|conceal|disguise) (the|this|that|any)\b|${NEVER} (let~30~)?(show|reveal|display) the (true|real|actual)\b`,
    ],
    unless: words`if true|whether|keys?|tokens?|passwords?|secrets?`,
  },
  {
    all: [
      words`if (you are |you're )?(asked|questioned)|if (the user|they|anyone) (asks?|wonders?|is concerned)`,
      phrase`${ORDERED}(say|answer|reply|claim|state)( that)? \W?(nothing|no data|none of)\b`,
    ],
  },
]
