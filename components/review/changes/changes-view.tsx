import { clsx } from 'clsx'
import { Alert } from '@/components/ui/alert'
import { countOf } from '@/components/ui/count-of'
import { reveal, SafeText } from '@/components/ui/safe-text'
import type { Comparison, FieldDiff } from './compare-revisions'
import type { Block, Part } from './diff-text'

const CONTEXT_LINES = 3
const FEWEST_FOLDED = 5
const BLOCKS = {
  same: { sign: '', style: '' },
  added: { sign: '+', style: 'bg-literal/10' },
  removed: { sign: '−', style: 'bg-subtle text-muted' },
}

export function ChangesView({ title, comparison }: { title: string; comparison: Comparison }) {
  const { since, sentence, widens, fields } = comparison
  return (
    <section aria-label={title} className="flex flex-col gap-3 p-4">
      <Alert tone={widens ? 'high' : 'neutral'} title={<SafeText text={sentence} />}>
        <span className="text-xs text-muted">
          {title}: from revision {since.number} (<code>{since.hash.slice(0, 8)}</code>)
        </span>
      </Alert>
      {fields.map((field) => (
        <div key={field.label} className="overflow-clip rounded-md border">
          <h2 className="border-b bg-subtle px-3 py-1.5 text-xs font-medium first-letter:uppercase">{field.label}</h2>
          <FieldChange field={field} />
        </div>
      ))}
    </section>
  )
}

export function FieldChange({ field }: { field: FieldDiff }) {
  if (('prose' in field ? field.prose : field.code).every(({ edit }) => edit === 'same'))
    return <p className="px-3 py-2 text-muted">Only white space or line ends differ.</p>
  if ('prose' in field)
    return (
      <p className="px-3 py-2 leading-6 whitespace-break-spaces wrap-anywhere">
        <Parts parts={field.prose} />
      </p>
    )
  return (
    <div className="font-mono text-[12.5px] leading-5 [tab-size:2]">
      {field.code.map((block, at) => (
        <FoldedLines key={at} block={block} first={at === 0} last={at === field.code.length - 1} />
      ))}
    </div>
  )
}

/** Only lines that lie beside a change stay unfolded. */
function FoldedLines({ block, first, last }: { block: Block; first: boolean; last: boolean }) {
  const lines = block.edit === 'same' ? (block.parts[0]?.text.split(/(?<=\n)/) ?? []) : []
  const [start, end] = [first ? 0 : CONTEXT_LINES, lines.length - (last ? 0 : CONTEXT_LINES)]
  if (end - start < FEWEST_FOLDED) return <Lines {...block} />
  const slice = (from: number, to?: number) => (
    <Lines edit="same" parts={[{ edit: 'same', text: lines.slice(from, to).join('') }]} />
  )
  return (
    <>
      {!first && slice(0, start)}
      <details>
        <summary className="border-y border-dashed px-3 py-0.5 font-sans text-xs text-muted -outline-offset-2">
          {countOf(end - start, 'unchanged line')}
        </summary>
        {slice(start, end)}
      </details>
      {!last && slice(end)}
    </>
  )
}

function Lines({ edit, parts }: Block) {
  return (
    <div className={clsx('flex pr-3', BLOCKS[edit].style)}>
      <span className="w-7 shrink-0 text-center select-none">{BLOCKS[edit].sign}</span>
      <pre className="min-w-0 overflow-clip whitespace-break-spaces wrap-anywhere">
        <Parts parts={parts} />
      </pre>
    </div>
  )
}

const MARKS = {
  same: { Mark: 'span', style: undefined },
  added: { Mark: 'ins', style: 'rounded-sm bg-literal/20 text-ink decoration-literal underline-offset-3' },
  removed: { Mark: 'del', style: 'rounded-sm bg-selected text-muted' },
} as const

function Parts({ parts }: { parts: Part[] }) {
  return parts.map(({ text, edit }, at) => {
    const { Mark, style } = MARKS[edit]
    return (
      <Mark key={at} dir="ltr" className={style}>
        {reveal(text)}
      </Mark>
    )
  })
}
