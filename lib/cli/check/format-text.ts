import { withoutSecrets } from '@/lib/analysis/findings/find-secrets'
import type { Finding } from '@/lib/analysis/report'
import { CLAIMS } from '@/lib/definition/definition'
import { LINE_BREAK } from '@/lib/definition/position'
import { printable } from '../printable'
import { type Checked, fails, type Outcome } from './check-files'
import { describePlace, problemsOf } from './problems-of'

const FRAME_WIDTH = 100
const INDENT = ' '.repeat(10)

export function formatText({ tools, refused }: Outcome): string {
  const failing = tools.filter(fails).length
  const total = `${tools.length} ${tools.length === 1 ? 'tool' : 'tools'} checked`
  const summary = [
    `${total}: ${failing || 'none'} with a contradicted claim or a high finding`,
    ...(refused.length > 0 ? [`${refused.length} refused`] : []),
  ]
  return [
    // The worst come last, where the terminal stops.
    ...tools.toSorted((a, b) => Number(fails(a)) - Number(fails(b))).map(describeTool),
    ...refused.map(({ file, name, reason }) => [
      `${file}  ${name}  refused`,
      ...reason.split('\n').map((line) => `  ${line}`),
    ]),
    [`${summary.join('; ')}.`],
  ]
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n')
}

function describeTool({ file, line, definition, report }: Checked): string[] {
  const claims = CLAIMS.map((name) => `${name}=${report.claims[name].value} ${report.claims[name].verdict}`)
  const source = withoutSecrets(definition.handlerFunction ?? '').split(LINE_BREAK)
  return [
    `${file}:${line}  ${definition.name}  (${report.radius} radius)`,
    `  ${claims.join(', ')}`,
    ...problemsOf(report).flatMap(({ severity, rule, place, message, remedy }) => [
      `  ${severity.padEnd(8)}${rule}  ${describePlace(place)}`,
      ...[message, ...(place.field === 'handlerFunction' ? frame(source, place) : []), `Fix: ${remedy}`].map(
        (text) => INDENT + text,
      ),
    ]),
  ]
}

/** The line with its neighbours, and a caret. A long line is cut to the part around the column. */
function frame(source: string[], { line = 1, column = 1 }: Finding['place']): string[] {
  const from = column > FRAME_WIDTH - 20 ? column - FRAME_WIDTH / 2 : 0
  const lead = from > 0 ? '…' : ''
  const gutter = (label: number | string) => `${String(label).padStart(String(line + 1).length)} | `
  return [line - 1, line, line + 1].flatMap((number) => {
    const text = source[number - 1]
    if (text === undefined) return []
    const tail = text.length > from + FRAME_WIDTH ? '…' : ''
    const shown = gutter(number) + lead + text.slice(from, from + FRAME_WIDTH).toWellFormed() + tail
    if (number !== line) return [shown]
    return [shown, `${gutter('')}${' '.repeat(printable(lead + text.slice(from, column - 1)).length)}^`]
  })
}
