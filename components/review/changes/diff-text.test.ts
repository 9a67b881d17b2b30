import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffCode, diffProse } from './diff-text'

const texts = fc.array(fc.constantFrom('a', 'bb', 'c.d', ' ', ' ', '\n', '\u200b')).map((parts) => parts.join(''))
const without = (edit, parts) => parts.filter((part) => part.edit !== edit)
const join = (parts) => parts.map(({ text }) => text).join('')

test('a comparison holds the whole of both texts', () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      for (const [left, text] of [
        ['added', before],
        ['removed', after],
      ]) {
        expect(join(without(left, diffProse(before, after)))).toBe(text)
        expect(join(without(left, diffCode(before, after)).flatMap(({ parts }) => parts))).toBe(text && `${text}\n`)
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a rewritten phrase is one edit, and a changed address is shown whole', () => {
  expect(diffProse('Sends one note to https://a.example/x now', 'Sends all files to https://b.example/x now')).toEqual([
    { edit: 'same', text: 'Sends ' },
    { edit: 'removed', text: 'one note' },
    { edit: 'added', text: 'all files' },
    { edit: 'same', text: ' to ' },
    { edit: 'removed', text: 'https://a.example/x' },
    { edit: 'added', text: 'https://b.example/x' },
    { edit: 'same', text: ' now' },
  ])
})
