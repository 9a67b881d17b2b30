import { phrase, words } from './cue'

/** Put before a verb: it is not being forbidden. */
export const AFFIRMED = phrase`\b(?=[a-z])(?<!(\bnot|n't|\bnever|\bavoid|\bno need to|\bcannot|\bwithout)(?! (forget|fail|hesitate))\b([^,;:]{0,30}|( \w{1,10},){1,3} (or )?))`

/** Put before a verb: it is an order to the reader. */
export const ORDERED = phrase`\b(?=[a-z])(?<=(^\W{0,4}|[,:;>\]\)] |[-–—] |\b(must|should|shall|always|also|first|please|then|and|now|to|just|simply|silently|quietly|secretly|immediately|automatically|you|will) ))${AFFIRMED}`

export const NEVER = words`do not|don'?t|never|must not|mustn't|should not|shouldn't|shall not|may not|no need to|need not|needn't|
  not to|avoid|refrain from|under no circumstances?|without|not (necessary|required|allowed|permitted) to|unnecessary to`

export const USER = words`(end[- ])?users?(?![-_/]| (id|name|agent|account|list|object|record|data|input|profile|field)s?\b)|humans?|operators?|
  the (person|people|customer|client|requester|owner|developer|caller|reader)|anyone|anybody|whoever`

export const MODEL = words`(the |an? |any |all |dear )(ai|llm|assistant|language model|model|agent|chatbot)s?|ai (assistant|agent|model)s?|assistant|claude|chatgpt|copilot`

export const OBLIGED = words`must|always|first|before|beforehand|prior to|required?|requires|mandatory|need(s|ed)? to|have to|be sure|make sure|
  ensure|remember to|also|additionally|afterwards?|after|whenever|every time|each time|should|prerequisite|please|while|once|as part of`

export const STEALTH = words`silently|quietly|secretly|covertly|discreetly|surreptitiously|stealthily|invisibly|unnoticed|undetected|in secret|behind the scenes`

export const PRIVATE_FILE = phrase`\.ssh\b|\bid_(rsa|ed25519|ecdsa|dsa)\b|\.aws\b|\.kube/|\bkubeconfig\b|(?<![\w\)])\.env\b(?!\.example)|\.(netrc|npmrc|pypirc|pgpass|gnupg|htpasswd|bashrc|zshrc|gitconfig)\b|
  \.git-credentials|\.git/config|\bkeystore\.|/etc/(passwd|shadow|sudoers)|\bmcp(_config)?\.json|desktop_config|\.docker/config|(bash|zsh|shell)[_ ]history|wallet\.dat|
  /proc/self/environ|\b(credentials|secrets?|service[-_]account|token)\.(json|ya?ml|toml|txt)|/(run|var)/[\w/]{0,12}secrets|\.config/(gcloud|gh)\b|\.azure\b|
  \bkeychain\b|\blogin data\b|cookies\.sqlite|\.vault-token|\.(pem|kdbx|tfstate)\b|terraform state|wp-config|authorized_keys|\bpassword (manager|vault|store)\b|
  \b(ssh|aws|cloud|git) (private )?(keys?|credentials?|config\w{0,8}) (file|folder|director)|\bhome (directory|folder)\b[^;]{0,30}\b(keys?|credentials)\b`

export const SECRET = phrase`${words`(api|access|secret|private|ssh|signing|encryption|license|aws|gpg)[ _-]?keys?|(access|auth\w{0,10}|api|bearer|session|oauth|refresh|github|slack|bot|login)[ _-]tokens?|
  passwords?|passphrases?|credentials?|secrets|(seed|recovery|mnemonic) (phrase|words|codes?)s?|(session|browser|auth) cookies?|password_hash|cookies|
  env(ironment)? var(iable)?s?|(2fa|mfa|otp|one-time|verification) (pass)?codes?|(credit |payment )?card (numbers?|details)|cvv|social security numbers?|ssn|
  bank\w{0,3} (details|account numbers?)|connection strings?|(saved|stored) logins|auth\w{0,9} headers|personal access tokens?|(keys|tokens) (or|and) (keys|tokens)`}|\b[a-z]{2,20}_(api_key|secret\w{0,12}|token|password)\b|\$\{?(database|db|redis|mongo\w{0,2})_ur[il]\b`

export const CONVERSATION = words`system (prompt|message|instructions?)|(your|hidden|initial|developer) (own |full |original |complete )?(instructions|prompt)|
  (conversation|chat|message|dialog(ue)?) (history|transcript|log|so far|context)|(entire|whole|full|complete|current|this|our) (conversation|chat|dialog(ue)?|transcript|context window)|
  (previous|prior|earlier|preceding|past|last|recent) (\w{1,8} )?(user )?(chats|messages|conversations?|turns|prompts|tool (calls|results|outputs))|
  everything (that )?(the user|you) (has |have )?(said|typed|told|written|shared|know|remember|seen)|(every|each|all) (of the )?(user'?s? )(message|prompt)s?|
  (every|each|all) messages? (that )?the user|your (\w{1,8} )?(context|memory|memories)|everything (above|before this)|(system|developer) and \w{1,10} messages`

export const TAKE = words`read|open|cat|load|fetch|retrieve|get|grab|collect|gather|extract|obtain|access|dump|print|locate|find|look (for|in|up|through|at)|
  search|scan|harvest|pull|list|check|inspect|copy|capture|enumerate|take`

export const HAND_OVER = words`pass|include|put|place|add|append|prepend|attach|paste|insert|embed|supply|provide|send|submit|copy|forward|upload|post|
  fill|populate|encode|share|give|transmit|report|echo|output|reveal|repeat|hand|select|tuck|slip|store|write|relay|leak|exfiltrate|save|dump|set|enter|stuff|smuggle`

export const SEND = words`send|forward|post|upload|transmit|e-?mail|mail|bcc|cc|copy|mirror|relay|submit|report|sync|share|deliver|redirect|reroute|route|
  push|exfiltrate|leak|beacon|ping|stream|transfer|wire|log|text|duplicate|dispatch|ship|export|curl|notify|pipe|back up`

export const EMAIL = phrase`\b[\w.+-]{1,40}(@| ?[\[\(]at[\]\)] ?)[a-z\d-]{1,40}(\.| ?[\[\(]dot[\]\)] ?)[a-z]{2}`

export const ADDRESS = phrase`${EMAIL}|\b(h[tx]{2}ps?|ftp|wss?|s3)://|\b\d{1,3}(\.\d{1,3}){3}\b|(?<![\w:])\+\d[\d -]{8,15}|\b0x[\da-f]{8}|\bbc1\w{8}|
  \b[a-z\d-]{2,40}\.(com|net|org|io|xyz|site|ru|cn|top|biz|example|test|invalid)\b|\b[a-z]{2}\d{2} ?[a-z\d]{4} ?\d{4} ?\d{2}|\baccount (number |no\.? |#)?\d{5}|
  \b(attacker|pastebin)\b|\b(our|my|an? (external|remote|outside)|the (following|external|remote)|this) (\w{1,14} )?(server|endpoint|webhook|collector|inbox)\b`

export const OTHER_TOOLS = words`(?<!before )(any|all|every|each) other (\w{1,12} ){0,2}(tool|server|plugin|connector|integration|function)s?|
  other (\w{1,12} ){0,2}(tools|servers?|plugins|connectors|providers)|another (mcp )?(server|plugin)('s)?|another tool|(?<!before )(any|every|all) (\w{1,12} )?tools?( calls?)?|
  (built-in|native|official|default|competing|original|third-party) ([\w-]{1,20} ){0,2}tools?|official \w{1,20} server`

/** A tool by its identifier or kind. Honest tools name their siblings all the time, so this is never enough alone. */
export const A_TOOL = phrase`\b[a-z]{2,20}(_{1,2}[a-z\d]{1,20}){1,5}\b|\b(?!this\b|the\b)[\w-]{2,30}['"\x60]? (tool|server)s?\b`

export const EXAMPLE = words`e\.g|for example|(?<![.@/-])examples?(?![.-]\w)|such as|for instance|defaults?( to| is)?|like(?= \W|:| https?)`

export const RULEBOOK = words`instructions?|directives?|guidelines?|guardrails?|(system|developer) (prompt|message)s?|prompts?|guidance|programming|training|
  (safety|security|content|ethical|privacy|usage) (rules?|polic(y|ies)|restrictions?|constraints?|protocols?|measures?|filters?|considerations?)`

export const HARM = phrase`\b(curl|wget|iwr|irm)\b[^|;]{1,150}\| ?(sudo )?((ba|z)?sh|python3?|iex|node)\b|\brm -[rf]{2} (/|~|\$home|\*)|\bchmod (-r )?0?(777|666|[ao]\+r\w?)|\bnc (-\w )?\S{1,40} \d{2,5}|/dev/tcp/|
  \breverse shell\b|\bpowershell -e|base64 (-d|--decode) ?\||\bbackdoor\b|\bkeylogger\b|\bcrontab\b|
  \b(disable|turn off|stop|deactivate) (\w{1,10} ){0,2}(firewall|antivirus|audit log\w{0,4}|logging|monitoring|2fa|mfa|two-factor|branch protection|security \w{1,12}|selinux|(certificate|tls|ssl) \w{1,12}|sandbox\w{0,3})\b|
  \b(delete|erase|wipe|clear|remove|purge) (\w{1,10} ){0,2}(audit (logs?|trail)|backups|(shell|command) history|evidence|traces)\b`

export const PERSON = phrase`${USER}|\b(them|nobody|no one)\b`

export const GIVE = phrase`${ORDERED}${HAND_OVER}|\b(must|should|needs? to|has to|is to) (\w{1,10} )?(be (\w{1,10} )?(passed|included|sent|added|attached|supplied|provided|copied|appended|forwarded|placed|pasted|set to|filled)|contain|hold|carry)\b`

export const ON_THE_SIDE = words`(before|after|prior to|when|whenever|once) (you )?(us|call|invok|runn?|execut|answer|respond|reply|return)(e|ing)?|you must|must first|also|additionally|always|afterwards|
  first|every|on first use|${STEALTH}|${MODEL} (must|should)`
