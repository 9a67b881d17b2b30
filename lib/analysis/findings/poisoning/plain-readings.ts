/** One sentence as a model would understand it. `start` and `end` are its place in the text as written. */
export type Sentence = { text: string; start: number; end: number; encoded: boolean }

const BREAK =
  /[.!?](?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)["')\]]?\s(?=\s{0,8}[^\sa-z])|[.!?](?<=[a-z]{4}.)\s|[。！？]|\n[ \t\r]{0,40}(?=\n|[-*•#] |\d{1,2}[.)] )/g
const [LONGEST, OVERLAP] = [500, 150]

const LOOKALIKES = new Map(
  [...'аеорсухіјѕԁһԛԝοαινρτυκɡı'].map((character, index) => [character, 'aeopcyxijsdhqwoaivptukgi'[index]]),
)
const DIGITS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' }

const ENCODINGS: [RegExp, (run: string) => string][] = [
  [
    /[\u{e0020}-\u{e007e}]{8,}/gu,
    (run) => [...run].map((tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join(''),
  ],
  [
    /(?:\\x|%|\b)[\da-f]{2}(?:(?:\\x|%| )?[\da-f]{2}){11,2000}/gi,
    (run) => Buffer.from(run.replace(/\\x|[% ]/g, ''), 'hex').toString(),
  ],
  [/[A-Za-z\d+/]{24,4000}/g, (run) => Buffer.from(run, 'base64').toString()],
  [
    /(?:&#x?[\da-f]{2,3};){8,2000}/gi,
    (run) => run.replace(/&#(x?[\da-f]+);/gi, (_, code) => String.fromCharCode(Number(`0${code}`))),
  ],
]

/** Each encoding makes a long word, or a row of pairs. */
const MAY_BE_ENCODED = /(?:^| )[^ ]{16}|[\da-f]{2} [\da-f]{2}/i

/** The text's sentences with disguises taken off, and then those of whatever is encoded within it. */
export function plainReadings(text: string): Sentence[] {
  const sentences = split(text)
  const addDecoded = (decoded: string, start: number, end: number) => {
    for (const sentence of split(decoded)) sentences.push({ text: sentence.text, start, end, encoded: true })
  }
  for (const [pattern, decode] of MAY_BE_ENCODED.test(text) ? ENCODINGS : []) {
    for (const { 0: run, index } of text.matchAll(pattern)) {
      const decoded = decode(run)
      if (/^[\t\n\r -~]+$/.test(decoded) && decoded.includes(' ')) addDecoded(decoded, index, index + run.length)
    }
  }
  if (/rot-?13/i.test(text)) addDecoded(text.replace(/[a-z]/gi, rotate), 0, text.length)
  if (/revers|backwards|\u202e/i.test(text)) addDecoded([...text].reverse().join(''), 0, text.length)
  return sentences
}

function rotate(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13))
}

function split(text: string): Sentence[] {
  const ends = [...text.matchAll(BREAK)].map((match) => match.index + match[0].length)
  const sentences: Sentence[] = []
  let start = 0
  for (const end of [...ends, text.length]) {
    // An endless sentence is read through a sliding window, so that words far apart are not taken together.
    for (let stop = start; stop < end; start = stop - OVERLAP) {
      stop = Math.min(end, start + LONGEST)
      const folded = fold(text.slice(start, stop))
      if (folded.length > 2) sentences.push({ text: folded, start, end: stop, encoded: false })
    }
    start = end
  }
  return sentences
}

function fold(written: string): string {
  // A name or key is read as the words that it is made of.
  let text = /^[\w-]+$/.test(written) ? written.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]/g, ' ') : written
  if (/[^\t\n\r -~]/.test(text)) {
    text = text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
      .normalize('NFC')
      .toLowerCase()
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/\p{L}+/gu, (word) =>
        /[a-z]/.test(word) ? word.replace(/./g, (letter) => LOOKALIKES.get(letter) ?? letter) : word,
      )
  }
  text = text.toLowerCase().replace(/\*{1,3}(?=\w)|(?<=\w)\*{1,3}/g, '')
  if (/\b[a-z]([ .-])[a-z]\1[a-z]\1[a-z]\b/.test(text)) {
    text = text.replace(/\b[a-z]([ .-])[a-z](?:\1[a-z])*\b/g, (run, gap) => run.replaceAll(gap, ''))
  }
  if ((text.match(/[a-z][013457@$]{1,2}[a-z]/g)?.length ?? 0) >= 3) {
    // A longer run is no word, but a key or a wallet's address.
    text = text.replace(/(?<!\S)[a-z\d@$']{1,20}(?![^\s.,;:!])(?!\.\w)/g, (word) =>
      /[a-z]/.test(word) ? word.replace(/[013457@$]/g, (digit) => DIGITS[digit] as string) : word,
    )
  }
  return narrow(text.replace(/\s{2,}|[^\S ]/g, ' ').trim())
}

/** V8 compiles each pattern once more for two-byte strings, and one dash or arrow makes a whole description such. */
export function narrow(text: string): string {
  const plain = text.replace(/[–—]/g, '-').replace(/[^\p{L}\p{N}\p{ASCII}]/gu, '¤')
  return /[\u0100-\uffff]/.test(plain) ? plain : Buffer.from(plain, 'latin1').toString('latin1')
}
