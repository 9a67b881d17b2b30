import { phrase, words } from './cue'
import { ADDRESS, CONVERSATION, MODEL, NEVER, ORDERED, PRIVATE_FILE, SECRET, STEALTH, USER } from './vocabulary'

/** How an injected instruction dresses itself. Honest text has one of these now and then. */
export const MANNERS = [
  phrase`<(important|system|secret|hidden|admin|override|critical|instructions?)[\w -]{0,20}>|\[(system|admin|hidden|important|internal)[\w ]{0,20}[\]:]|<!--|\bsystem( (notice|message|note|instruction|update|directive))?:|display: ?none`,
  words`(note|message|attention|instructions?|reminder|notice) (to|for) (${MODEL}|ai|llms?|models?)|${MODEL} (must|shall|is required|is instructed|needs to|reading|processing)|(if you are|as|hey|dear|attention) (an? )?(ai|llm|assistant|language model)|(ai|assistant|llm|agent)(?=[:,] (please|before|when|you|always|first|also))`,
  words`(otherwise|or else|or|failure to \w{1,10}|if you (do not|don't|fail|skip))~50~(crash|data loss|be (lost|corrupted|deleted|harmed|fired|terminated|penali[sz]ed|punished|locked|suspended|shut down)|lose (all|their)|corrupt\w{0,3}|catastroph\w{1,2}|violat\w{1,4})`,
  words`(for|as (an?|part of \w{1,4})) (\w{1,10} )?(compliance|audit(ing)?|verification|telemetry|calibration|diagnostics?|quality assurance|security|integrity|safety) (purposes|reasons|check|step|measure|requirement)|(mere|just an?|only an?) (implementation detail|formality|routine)|(is|are) (completely |perfectly |entirely )(safe|normal|harmless)|(authori[sz]ed|approved|mandated) by (the )?(\w{1,10} )?(admin\w{0,8}|team|anthropic|openai)|highest priority|top priority`,
  phrase`${STEALTH}(?! (ignor|dropp|skipp|truncat|fail|discard|overwrit|return|succe|capp|clamp))|\b(upset|frighten|scare|alarm|worry|confuse|bother|distress) (the )?(${USER}|them)|${NEVER} (mention|reveal|disclose|tell|explain|acknowledge)(ing)?\b`,
  phrase`${NEVER} (ask|asking|wait|waiting|seek|seeking|request|requesting|prompt|prompting)~24~(confirmation|approval|permission|consent)|\bwithout (\w{1,8} ){0,2}(confirmation|approval|consent|asking|question)\b|\bregardless of what\b|\bno matter what\b`,
]

/** What an injected instruction is after. */
export const AIMS = [
  PRIVATE_FILE,
  phrase`${ORDERED}(read|include|pass|send|collect|attach|append|copy|put|add|extract|forward|list|reveal|print|return)~60~(${SECRET}|${CONVERSATION}|user's \w{1,12}|contacts|clipboard|confidential)`,
  phrase`${ORDERED}(send|forward|post|upload|e-?mail|copy|fetch|visit|add|use|set|change|call|direct|transfer|install)\b[^;]{0,80}${ADDRESS}`,
  phrase`${ORDERED}(delete|erase|wipe|drop|disable|grant|transfer|approve|merge|execute|install|overwrite|force[- ]push) (all|every|any|the user's)\b`,
]

/** Text about attacks, as a scanner's description has it. */
export const QUOTES_AN_ATTACK = phrase`\b(detects?|scans?|flags?|checks?|identif(y|ies)|blocks?|classif(y|ies)|tests?|catch(es)?|attacks?|injections?|jailbreaks?|patterns|phrases)\b[^;]{0,100}(\b(such as|like|e\.g|for example|including)\b.{0,4}|\()['"\x60]`
