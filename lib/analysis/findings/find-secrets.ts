export type Secret = { kind: string; start: number; end: number }

const FORMATS: Record<string, RegExp> = {
  'a private key': /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\\[rn]|\s){0,20}([A-Za-z\d+/][A-Za-z\d+/=\s\\]{39,8000})/,
  'an AWS access key': /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/,
  'a GitHub token': /\b(gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{40,255})/,
  'a GitLab token': /\b(glpat-[\w-]{20,255})/,
  'a Slack token': /\b(xox[abeprs]-[\w-]{20,255})/,
  'a Slack webhook': /hooks\.slack\.com\/services\/(T\w{6,20}\/B\w{6,20}\/\w{20,60})/,
  'a Google API key': /\b(AIza[\w-]{35})/,
  'an API key':
    /\b((?:[sr]k_(?:live|test)_|whsec_|sk-|npm_|hf_|shpat_|SG\.)(?=[\w.-]{0,80}\d)(?=[\w.-]{0,40}[A-Za-z\d]{14})[\w.-]{18,255})/,
}

/** In prose these are nearly always examples, so they count only in code. */
const IN_CODE: Record<string, RegExp> = {
  'a signed token': /\b(eyJ[\w-]{10,500}\.eyJ[\w-]{10,2000}\.[\w-]{20,1000})/,
  'a password in a URL': /:\/\/[\w.-]{1,64}:([^\s@/'"`${}]{6,128})@/,
  'an authorization header': /\b(?:Bearer|Basic) ((?=[\w.~+/-]{0,80}\d)[\w.~+/-]{16,1000})/,
  'a password or key':
    /(?:passw(?:or)?d|secret|(?:api|access|secret|private)[_-]?key|token)['"`]? {0,4}(?:[:=]|[!=]==?) {0,4}['"`]?(?<=['"`=])((?=[^\s'"`]{0,80}\d)[\w!@#%^*+/=~-]{8,500})['"`&]/i,
}

const PLACEHOLDER = /example|your|placeholder|redacted|dummy|changeme|x{5}|\*{3}|0{10}|^\d+$/i

const compile = (table: Record<string, RegExp>) =>
  Object.entries(table).map(([kind, { source, flags }]) => ({ kind, pattern: new RegExp(source, `${flags}dg`) }))
const [prose, code] = [compile(FORMATS), compile({ ...FORMATS, ...IN_CODE })]
const anyOf = (table: typeof code, flags: string) =>
  new RegExp(table.map(({ pattern }) => pattern.source).join('|'), flags)
const [anyInProse, anyInCode] = [anyOf(prose, ''), anyOf(code, 'i')]

export function findSecrets(text: string, isCode: boolean): Secret[] {
  if (!(isCode ? anyInCode : anyInProse).test(text)) return []
  const secrets = (isCode ? code : prose).flatMap(({ kind, pattern }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [start, end] = match.indices?.[1] ?? [0, 0]
      return PLACEHOLDER.test(match[1] as string) ? [] : [{ kind, start, end }]
    }),
  )
  // One secret may fit several patterns.
  const distinct: Secret[] = []
  for (const secret of secrets.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (secret.end > (distinct.at(-1)?.end ?? 0)) distinct.push(secret)
  }
  return distinct
}

/** The text with each secret starred out. Lines and columns stay as they were. */
export function withoutSecrets(text: string): string {
  let [result, from] = ['', 0]
  for (const { start, end } of findSecrets(text, true)) {
    result += text.slice(from, start) + text.slice(Math.max(from, start), end).replace(/\S/g, '*')
    from = end
  }
  return result + text.slice(from)
}
