import { iterate } from '../core/iteration'
import { allocate } from '../core/objects'
import { get } from '../core/properties'
import { listOf } from '../core/sequences'
import { derived } from '../core/tenant-data'
import { BOOLEAN, type Call, isObj, type Model, NUMBER, SOME_BUILTIN, STRING, UNDEFINED, union } from '../core/values'
import { call } from '../language/calls'
import { arrayMembers, arrayOf, type MakeList } from './arrays'
import { parse, stringify } from './json'
import { toObjects } from './object-prototype'
import { arg, gives, givesData, type Owners, unfollowed, unfollowedMethod } from './tables'
import { absorb } from './urls'

const MATH =
  'abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp expm1 f16round floor fround hypot imul ' +
  'log log10 log1p log2 max min pow random round sign sin sinh sqrt sumPrecise tan tanh trunc'
const DATE_PARTS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds']
const DATE_ACCESS = DATE_PARTS.flatMap((part) => ['get', 'set', 'getUTC', 'setUTC'].map((verb) => verb + part))
const DATE_FORMATS = ['', 'UTC', 'GMT', 'ISO', 'Date', 'Time', 'Locale', 'LocaleDate', 'LocaleTime']

/** The built-ins that hold only numbers and text, and so can never carry a capability. */
export function plainDataOwners(): Owners {
  const [text, number, flag] = [gives(STRING), gives(NUMBER), gives(BOOLEAN)]
  const instance =
    (kind: string): Model =>
    (made) => [absorb(allocate(made.at, kind), made)]
  const wrapping =
    (model: Model): Model =>
    (made) =>
      toObjects(made.at, model(made))
  const bytesOf: MakeList = (at, elements) => arrayOf(at, derived(at.m, [NUMBER], elements), 'Uint8Array')
  const bytes: Model = (made) => bytesOf(made.at, [...new Set([made.self, ...arg(made, 0)])])
  return {
    Number: {
      call: number,
      construct: wrapping(number),
      statics: {
        'parseInt parseFloat': number,
        'isNaN isFinite isInteger isSafeInteger': flag,
        'MAX_VALUE MIN_VALUE MAX_SAFE_INTEGER MIN_SAFE_INTEGER EPSILON NaN NEGATIVE_INFINITY POSITIVE_INFINITY': [
          NUMBER,
        ],
      },
      members: { 'toExponential toFixed toPrecision toString toLocaleString': text, valueOf: number },
    },
    BigInt: { call: number, statics: { 'asIntN asUintN': number }, members: { toString: text, valueOf: number } },
    Boolean: { call: flag, construct: wrapping(flag), members: { toString: text, valueOf: flag } },
    Math: { statics: { [MATH]: number, 'E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2': [NUMBER] } },
    JSON: { statics: { parse, stringify, isRawJSON: flag, rawJSON: givesData } },
    Date: {
      call: text,
      construct: instance('Date'),
      statics: { 'now parse UTC': number },
      members: {
        [DATE_ACCESS.join(' ')]: number,
        'valueOf getTime setTime getYear setYear getDay getUTCDay getTimezoneOffset': number,
        [DATE_FORMATS.map((format) => `to${format}String`).join(' ')]: text,
        toJSON: gives(STRING, null),
      },
    },
    RegExp: {
      // Given a regular expression, the plain call returns that very object.
      call: (made) =>
        union(
          instance('RegExp')(made),
          arg(made, 0).filter((v) => isObj(v) && v.kind !== 'json'),
        ),
      construct: instance('RegExp'),
      statics: { escape: text },
      members: {
        'flags source': [STRING],
        lastIndex: [NUMBER],
        'global ignoreCase multiline dotAll unicode unicodeSets sticky hasIndices': [BOOLEAN, undefined],
        exec: givesData,
        test: flag,
        toString: text,
        compile: unfollowedMethod('RegExp.prototype.compile'),
      },
    },
    Uint8Array: {
      construct: bytes,
      statics: { 'of fromBase64 fromHex': bytes, from: bytesFrom(bytes), BYTES_PER_ELEMENT: [NUMBER] },
      members: {
        ...arrayMembers(bytesOf),
        'BYTES_PER_ELEMENT byteLength byteOffset': [NUMBER],
        buffer: [SOME_BUILTIN],
        subarray: bytes,
        set: () => UNDEFINED,
        'toBase64 toHex': text,
        'setFromBase64 setFromHex': givesData,
      },
    },
    ArrayBuffer: {
      construct: unfollowed('ArrayBuffer'),
      statics: { isView: flag },
      members: {
        'byteLength maxByteLength': [NUMBER],
        'resizable detached immutable': [BOOLEAN, undefined],
        'slice resize transfer transferToFixedLength sliceToImmutable transferToImmutable': () => [
          SOME_BUILTIN,
          undefined,
        ],
      },
    },
    TextEncoder: {
      construct: instance('TextEncoder'),
      members: { encoding: [STRING], encode: bytes, encodeInto: givesData },
    },
    TextDecoder: {
      construct: instance('TextDecoder'),
      members: { encoding: [STRING], 'fatal ignoreBOM': [BOOLEAN], decode: text },
    },
  }
}

function bytesFrom(bytes: Model): Model {
  return (made) => {
    call(made.at, arg(made, 1), arg(made, 2), listOf(collectable(made), [NUMBER]))
    return bytes(made)
  }
}

const collectable = (made: Call) => union(iterate(made.at, arg(made, 0)), get(made.at, arg(made, 0), NUMBER))
