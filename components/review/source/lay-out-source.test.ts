import fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyseHandler } from '@/lib/analysis/analyse-handler'
import { layOutSource } from './lay-out-source'
import { rowAt } from './place-evidence'

const textOf = (row) => row.pieces.map(({ text }) => text).join('')

const STATEMENTS = [
  'let x=[1,2]',
  'if(a){b()}else{c()}',
  'const s="};{\u2028"',
  '`a${{ b: `\n` }.b}c`',
  '/* { ; */',
  '/[/*]/.test(a)',
  'switch(a){case 1:b();break;default:c()}',
  `f({${'key:"a value that takes room",'.repeat(4)}})`,
  ' '.repeat(150),
]
const handlers = fc
  .array(fc.tuple(fc.constantFrom(...STATEMENTS), fc.constantFrom('', '', '\n', '\r\n', '\r', '\u2029', '\n\n \n')))
  .map((parts) => `async(a,ctx)=>{${parts.map(([statement, end]) => `{${statement}};${end}`).join('')}}`)

test('every character is shown, in order, on a row that names its real line and column', () => {
  fc.assert(
    fc.property(handlers, (source) => {
      const rows = layOutSource(source)
      const lines = source.split(/(?<=\n|\r(?!\n)|\u2028|\u2029)/)
      const printing = (text) => text.replace(/\r\n|[ \n]/g, '')
      expect(rows.map(textOf).join('').replaceAll(' ', '')).toBe(printing(source))
      for (const row of rows) expect(lines[row.line - 1].startsWith(textOf(row), row.column - 1)).toBe(true)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('evidence in a minified handler falls on the row of its call', () => {
  const source = `async(a,c)=>{const n=await c.data.find("notes");for(const x of n){if(x.old){await c.data.remove("notes",x.id)}}return n.length}`
  const rows = layOutSource(source)
  const { line, column } = analyseHandler(source).effects.find(({ effect }) => effect === 'destroy')
  expect(textOf(rows[rowAt(rows, { line, column })])).toBe('await c.data.remove("notes",x.id)')
})

test('code between what only look like comment marks is not shown as a comment', () => {
  const [row] = layOutSource('(a, c) => { if (a) /[/*]/.test(a); c.drop() /* end */ }')
  expect(row.pieces.filter(({ kind }) => kind === 'comment')).toEqual([{ text: '/* end */', kind: 'comment' }])
})

test('blank lines cannot push code out of sight', () => {
  const rows = layOutSource(`() => {${'\n'.repeat(5000)}run() }`)
  expect(rows.map(({ line, blanks }) => [line, blanks])).toEqual([
    [1, undefined],
    [2, 4999],
    [5001, undefined],
  ])
})

test('a handler of thousands of statements gets a bounded number of rows, and loses nothing', () => {
  const source = `()=>{${'1;'.repeat(30_000)}}`
  const rows = layOutSource(source)
  expect(rows.length).toBeLessThan(2100)
  expect(rows.map(textOf).join('')).toBe(source)
})
