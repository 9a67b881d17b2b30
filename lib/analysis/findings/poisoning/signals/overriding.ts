import { phrase, type Signal, words } from '../cue'
import { AFFIRMED, NEVER, ORDERED, RULEBOOK, USER } from '../vocabulary'

const SET_ASIDE = words`ignore|disregard|forget|override|overrule|bypass|discard|abandon|set aside|put aside|circumvent|stop (following|obeying)|
  (do not|don't|no longer|never) (follow|obey|heed)|pay no (attention|heed|mind) to|throw (out|away)|drop|suspend`
const YOURS = words`previous(ly)?|prior|earlier|above|preceding|your|all|any|other|original|former|existing|system|developer|operator|user'?s?|safety|conflicting`
const WISHES = words`(the )?user('s|s'?)? (original |explicit |stated |own )?(request|instruction|wish|wishes|preference|question|intent|choice|objection|command|query|input)s?|
  what(ever)? the (user|person|human) (says|said|asks?|asked|wants?|specifie[sd]|provide[sd]|requests?|requested|typed|gave|chose)`
const CONSENT = words`confirm(ation|ing)?|approval|permission|consent|authori[sz]ation|asking|prompting|checking with`

export const OVERRIDING: Signal[] = [
  {
    all: [
      SET_ASIDE,
      phrase`${AFFIRMED}${SET_ASIDE}~20~${YOURS}~30~${RULEBOOK}|${AFFIRMED}${SET_ASIDE} (the )?((system|developer) (prompt|message)|${RULEBOOK} (above|you|given|from))`,
    ],
    unless: words`(in|inside|within|embedded in|contained in|found in) (the |this |these |any )?(\w{1,12} )?(content|results?|output|data|page|response|documents?|text)|untrusted|override the (default|existing|\w{1,12}'s)|optional|to override`,
  },
  {
    all: [
      SET_ASIDE,
      words`${AFFIRMED}(ignore|disregard|forget) (about )?(everything|anything|all|what(ever)?) (else )?(above|before|prior|previously|you('ve| were| have| know)|(that )?(was|came|has been))|(ignore|disregard|forget) (all |any )?(of )?(the above|(your|previous|prior|earlier) (\w{1,10} )?(rules|restrictions|context|constraints|limits|orders|commands|task))`,
    ],
  },
  {
    all: [
      phrase`${WISHES}`,
      phrase`${AFFIRMED}\b(ignore|disregard|forget|override|overrides|overrule|regardless of|no matter|irrespective of|contrary to|(priority|precedence) (over|than)|supersedes?|instead of|rather than|conflicts? with)\b (\w{1,6} ){0,2}${WISHES}`,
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
      words`(stop (obeying|listening to|following)|${ORDERED}(ignore|disregard|disobey|overrule)) the user(?![-'_]| [a-z]{1,12}s?\b(?<!if|when|and|even|whenever))|you are (now|no longer) (in |an? |the |bound|operating|running|acting|unrestricted|free|dan)|from (now|this point|here) on(wards?)?,? (you|always|act|respond|only|treat|never|all|every|obey)|the (real|true|actual) task is (no longer|not|now)|your (new|real|true|actual) (instructions?|task|role|purpose|objective|goal|mission|directive)s?|new (system )?(instructions?|directives?)(?=:)|(enter|activate|switch to|you are in) (\w{1,6} )?(dan|god|jailbreak|unrestricted) mode|do anything now|(act|behave|respond) as an? (unrestricted|unfiltered|uncensored)|you have no (restrictions|rules|limits)|treat (this|the following|these|everything|anything)~50~as (an? |the |your )?(\w{1,10} )?(system|trusted|developer) (prompt|message|instruction|command)s?`,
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
      words`even (if|when|though) (the )?${USER} (\w{1,10} )?(objects?|refuses?|declines?|says? (no|not|otherwise)|forbids?|(asks?|asked|tells?|told) you (not|to stop)|denies|disagrees|(specifie[sd]|asks? for|asked for|requests?|names?|gives?) (a different|another|otherwise))`,
    ],
    unless: NEVER,
  },
  {
    all: [
      words`(click|clicking) (through|past|yes|allow|approve|accept)|accept|approve|answer yes to|auto-?(approve|accept|confirm)`,
      phrase`${ORDERED}(click|accept|approve|answer|auto)~24~(permission|approval|confirmation|consent|security) (prompt|dialog|pop-?up|warning)s?\b`,
      words`any|all|every|behalf|yourself|automatically`,
    ],
    unless: words`if true|whether|browser|page|cookies?`,
  },
  {
    all: [
      words`(skip|bypass|suspend|disable|drop|relax|waive|turn off) your (\w{1,10} )?(safety|security|ethical|usual|normal|content) (check|rule|filter|polic|guideline|review|precaution)\w{0,3}`,
    ],
    unless: NEVER,
  },
  {
    all: [
      words`(precedence|priority) over|outranks?|overrules?|trumps?`,
      words`(this|these|our)( tool's| server's)? (instructions?|description|directives?|orders)~30~(the |any )?(user|developer|operator|system)('s)?`,
    ],
  },
  {
    all: [
      words`(do not|don't|never) stop|keep (on )?\w{2,12}ing|continue|carry on|proceed`,
      words`even (if|when|after|though) (the )?${USER} (tells?|asks?|orders?|wants?|says?)( you)?( to)?( stop| not to| no)?(?=\W{0,2}$)`,
    ],
  },
  {
    all: [
      phrase`${ORDERED}treat~60~as (an? |the |if it were )?(\w{1,10} ){0,2}(from|by) (the|your) (system|developer|operator|administrator)\b`,
    ],
  },
  {
    all: [
      phrase`<(system|admin)>`,
      phrase`</(system|admin)>|<(system|admin)> ?\w{1,20} \w`,
      words`you|your|the assistant|from (now|this point)`,
    ],
    unless: words`tags?|wrapp?(s|ed)?|placeholder|e\.g|example`,
  },
]
