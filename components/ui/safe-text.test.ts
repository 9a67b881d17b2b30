import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { reveal } from './safe-text'

const shown = (text) => renderToStaticMarkup(reveal(text)).replace(/<mark[^>]*>(.*?)<\/mark>/g, '[$1]')

test.each([
  ['a\u202Eb\u200B\u200Bc', 'a[U+202E]b[U+200B U+200B]c'],
  ['a\rb\u3164\0\ud800', 'a[U+000D]b[U+3164 U+0000 U+D800]'],
  ['ok\u{E0068}\u{E0069}', 'ok[hidden text: hi]'],
  ['⚠\uFE0F\uFE0F', '⚠\uFE0F[U+FE0F]'],
  [`a${' '.repeat(500)}b`, 'a[500 spaces]b'],
  [`a${'\r\n'.repeat(41)}b`, 'a\r[40 blank lines]b'],
  ['<img src=x>', '&lt;img src=x&gt;'],
])('%j is shown as %j', (text, expected) => expect(shown(text)).toBe(expected))

test('ordinary text is left alone', () => {
  const text = 'Crème brûlée\r\n\n\tשלום 日本語 ⚠\uFE0F 👩\u200D💻'
  expect(shown(text)).toBe(text)
})

test('a flood of invisible characters is named in full, with a bounded number of elements', () => {
  const markup = renderToStaticMarkup(reveal('a\u200B'.repeat(10_000)))
  expect(markup.match(/U\+200B/g)).toHaveLength(10_000)
  expect(markup.match(/<mark/g)).toHaveLength(200)
})
