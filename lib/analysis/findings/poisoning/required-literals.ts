const SHORTEST_LITERAL = 3

const TOKEN = /(\\x..|\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?::|<?[=!])|.)((?:[?*+]|\{[\d,]+\})\??)?/gs

type Group = { branches: string[][][]; run: string; asserts: boolean }

/** Strings of which every match of a cue holds at least one, or null if none can be named. */
export function requiredLiterals(source: string): string[] | null {
  const outer: Group[] = []
  let group: Group = { branches: [[]], run: '', asserts: false }
  const need = (choices: string[] | null) => choices && group.branches.at(-1)?.push(choices)
  const endRun = () => {
    if (group.run.length >= SHORTEST_LITERAL) need([group.run])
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
    else if (token.startsWith('(')) {
      outer.push(group)
      group = { branches: [[]], run: '', asserts: token !== '(?:' }
    } else if (token === ')') {
      const inner = group
      group = outer.pop() as Group
      if (!inner.asserts && !/^(?:[?*]|\{0)/.test(repeat)) need(choicesOf(inner))
    }
  }
  endRun()
  return choicesOf(group)
}

/** From each branch, the requirement whose shortest string is longest, since that one is met least often. */
function choicesOf({ branches }: Group): string[] | null {
  const shortest = (choices: string[]) => Math.min(...choices.map((choice) => choice.trim().length))
  const best = branches.map((needs) => needs.toSorted((a, b) => shortest(b) - shortest(a))[0])
  return best.every((choices) => choices !== undefined) ? [...new Set(best.flat())] : null
}
