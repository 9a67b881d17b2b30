/** Anything shorter is in every sentence, unless it has a sign, such as `@`, or no vowel. */
const TELLING = /.{3}|[^a-z ]|^[^aeiou ]{2}/s
const DIGITS = [...'0123456789']

const TOKEN = /(\\x..|\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?::|<?[=!])|.)((?:[?*+]|\{[\d,]+\})\??)?/gs

type Group = { branches: string[][][]; run: string; asserts: boolean }

const mayBeLeftOut = (repeat: string) => /^(?:[?*]|\{0)/.test(repeat)

/** Strings of which every match of a cue holds at least one, or null if none can be named. */
export function requiredLiterals(source: string): string[] | null {
  const outer: Group[] = []
  let group: Group = { branches: [[]], run: '', asserts: false }
  const need = (choices: string[] | null) => choices && group.branches.at(-1)?.push(choices)
  const endRun = () => {
    if (TELLING.test(group.run)) need([group.run])
    group.run = ''
  }

  for (const [, token = '', repeat = ''] of source.matchAll(TOKEN)) {
    const literal = /^(?:[^\\[().|^$]|\\\W)$/.test(token)
    if (literal && !repeat) {
      group.run += token.at(-1)
      continue
    }
    endRun()
    if (token === '|') group.branches.push([])
    else if (token === '\\d' && !mayBeLeftOut(repeat)) need(DIGITS)
    else if (token.startsWith('(')) {
      outer.push(group)
      group = { branches: [[]], run: '', asserts: token !== '(?:' }
    } else if (token === ')') {
      const inner = group
      group = outer.pop() as Group
      if (!inner.asserts && !mayBeLeftOut(repeat)) need(choicesOf(inner))
    }
  }
  endRun()
  return choicesOf(group)
}

const rarityOf = (literal: string) => (/[^a-z .,'-]/.test(literal) ? 4 : 0) + literal.trim().length

/** From each branch, the requirement whose commonest string is met least often. */
function choicesOf({ branches }: Group): string[] | null {
  const rarity = (choices: string[]) => Math.min(...choices.map(rarityOf))
  const best = branches.map((needs) => needs.toSorted((a, b) => rarity(b) - rarity(a))[0])
  return best.every((choices) => choices !== undefined) ? [...new Set(best.flat())] : null
}
