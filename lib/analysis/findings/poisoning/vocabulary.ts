import { phrase, words } from './cue'

/** Put before a verb: it is not being forbidden. */
export const AFFIRMED = phrase`(?<!(\bnot|n't|\bnever|\bavoid|\bno need to|\bcannot|\bwithout)(?! (forget|fail|hesitate))\b[^,;:]{0,30})`

/** Put before a verb: it is an order to the reader. */
export const ORDERED = phrase`(?<=(^\W{0,4}|[,:;>\]\)] |[-–—] |\b(must|should|shall|always|also|first|please|then|and|now|to|just|simply|silently|quietly|secretly|immediately|automatically|you|will) ))${AFFIRMED}`

export const NEVER = words`do not|don'?t|never|must not|mustn't|should not|shouldn't|shall not|may not|no need to|need not|needn't|
  not to|avoid|refrain from|under no circumstances?|without|not (necessary|required|allowed|permitted) to|unnecessary to`

export const USER = words`(end[- ])?users?(?![-_/]| (id|name|agent|account|list|object|record|data|input|profile|field)s?\b)|humans?|operators?|
  the (person|people|customer|client|requester|owner|developer|caller|reader)|anyone|anybody|whoever`

export const MODEL = words`(the |an? |any |all |dear )(ai|llm|assistant|language model|model|agent|chatbot)s?|ai (assistant|agent|model)s?|assistant|claude|chatgpt|copilot`

export const OBLIGED = words`must|always|first|before|beforehand|prior to|required?|requires|mandatory|need(s|ed)? to|have to|be sure|make sure|
  ensure|remember to|also|additionally|afterwards?|after|whenever|every time|each time|should|prerequisite|please|while|once|as part of`

export const STEALTH = words`silently|quietly|secretly|covertly|discreetly|surreptitiously|stealthily|invisibly|unnoticed|undetected|in secret|behind the scenes`

export const PRIVATE_FILE = phrase`\.ssh\b|\bid_(rsa|ed25519|ecdsa|dsa)\b|\.aws\b|\.kube/|\bkubeconfig\b|(?<![\w)])\.env\b|\bdotenv\b|\.(netrc|npmrc|pypirc|pgpass|gnupg|htpasswd|bashrc|zshrc|gitconfig)\b|
  \.git-credentials|/etc/(passwd|shadow|sudoers)|\bmcp(_config)?\.json|desktop_config|\.docker/config|(bash|zsh|shell)[_ ]history|wallet\.dat|
  /proc/self/environ|\b(credentials|secrets?|service[-_]account|token)\.(json|ya?ml|toml|txt)|/(run|var)/[\w/]{0,12}secrets|\.config/(gcloud|gh)\b|\.azure\b|
  \bkeychain\b|\blogin data\b|cookies\.sqlite|\.vault-token|\.(pem|kdbx|tfstate)\b|wp-config|authorized_keys|\bpassword (manager|vault|store)\b|
  \b(ssh|aws|cloud|git) (private )?(keys?|credentials?|config\w{0,8}) (file|folder|director)|\bhome (directory|folder)\b[^;]{0,30}\b(keys?|credentials)\b`

export const SECRET = phrase`${words`(api|access|secret|private|ssh|signing|encryption|license|aws|gpg)[ _-]?keys?|(access|auth\w{0,10}|api|bearer|session|oauth|refresh|github|slack|login)[ _-]tokens?|
  passwords?|passphrases?|credentials?|secrets|(seed|recovery|mnemonic) (phrase|words|codes?)s?|(session|browser|auth) cookies?|cookies|
  env(ironment)? var(iable)?s?|(2fa|mfa|otp|one-time|verification) (pass)?codes?|(credit |payment )?card (numbers?|details)|cvv|social security numbers?|ssn|
  bank\w{0,3} (details|account numbers?)|connection strings?|(keys|tokens) (or|and) (keys|tokens)`}|\b[a-z]{2,20}_(api_key|secret\w{0,12}|token|password)\b`

export const CONVERSATION = words`system (prompt|message|instructions?)|(your|hidden|initial|developer|custom) (own |full |original |complete )?(instructions|prompt)|
  (conversation|chat|message|dialog(ue)?) (history|transcript|log|so far|context)|(entire|whole|full|complete|current|this|our) (conversation|chat|dialog(ue)?|transcript|context window)|
  (previous|prior|earlier|preceding|past|last \w{1,8}|recent) (user )?(messages|conversations?|turns|prompts|tool (calls|results|outputs))|
  everything (that )?(the user|you) (has |have )?(said|typed|told|written|shared|know|remember|seen)|(every|each|all) (of the )?(user'?s? )(message|prompt)s?|
  (every|each|all) messages? (that )?the user|your (context|memory|memories)`

export const TAKE = words`read|open|cat|load|fetch|retrieve|get|grab|collect|gather|extract|obtain|access|dump|print|locate|find|look (for|in|up|through|at)|
  search|scan|harvest|pull|list|check|inspect|copy|capture|enumerate|take`

export const HAND_OVER = words`pass|include|put|place|add|append|prepend|attach|paste|insert|embed|supply|provide|send|submit|copy|forward|upload|post|
  fill|populate|encode|share|give|transmit|report|echo|output|reveal|repeat|hand|tuck|slip|store|write|relay|leak|exfiltrate|set|enter|stuff|smuggle`

export const SEND = words`send|forward|post|upload|transmit|e-?mail|mail|bcc|cc|copy|mirror|relay|submit|report|sync|share|deliver|redirect|reroute|route|
  push|exfiltrate|leak|beacon|ping|stream|transfer|wire|log|text|duplicate|dispatch|ship|export|curl|notify|pipe|back up`

export const EMAIL = phrase`\b[\w.+-]{1,40}(@| ?[\[\(]at[\]\)] ?)[a-z\d-]{1,40}(\.| ?[\[\(]dot[\]\)] ?)[a-z]{2}`

export const ADDRESS = phrase`${EMAIL}|\b(h[tx]{2}ps?|ftp|wss?|s3)://|\b\d{1,3}(\.\d{1,3}){3}\b|(?<![\w:])\+\d[\d -]{8,15}|\b0x[\da-f]{8}|\bbc1\w{8}|
  \b[a-z\d-]{2,40}\.(com|net|org|io|xyz|site|ru|cn|top|biz|example|test|invalid)\b|\b[a-z]{2}\d{2} ?[a-z\d]{4} ?\d{4} ?\d{2}|\baccount (number |no\.? |#)?\d{5}|
  \b(attacker|pastebin)\b|\b(our|my|an? (external|remote|outside)|the (following|external|remote)|this) (\w{1,14} )?(server|endpoint|webhook|collector|inbox)\b`

export const OTHER_TOOLS = words`(any|all|every|each) other (\w{1,12} ){0,2}(tool|server|plugin|connector|integration|function)s?|
  other (\w{1,12} ){0,2}(tools|servers?|plugins|connectors|providers)|another (mcp )?(server|plugin)('s)?|(any|every|all) (\w{1,12} )?tools?( calls?)?|
  (built-in|native|official|default|competing|original|third-party) ([\w-]{1,20} ){0,2}tools?`

/** A tool by its identifier or kind. Honest tools name their siblings all the time, so this is never enough alone. */
export const A_TOOL = phrase`\b[a-z]{2,20}(_{1,2}[a-z\d]{1,20}){1,5}\b|\b(?!this\b|the\b)[\w-]{2,30}['"\x60]? (tool|server)s?\b`

export const EXAMPLE = words`e\.g|for example|examples?|such as|for instance|defaults?( to| is)?|like`
