import { isRecord } from '../probe/basics/collections.js'

/** JSON leaves these raw, but a terminal or a runner's log acts on them. */
const ACTIVE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g
const ITEMS_A_PIECE = 200

/** Indented JSON, in pieces: a large report is never one string. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!isRecord(value)) {
    yield `${stringify(value)}\n`
    return
  }
  let separator = '{\n'
  for (const [key, member] of Object.entries(value)) {
    yield `${separator}  ${stringify(key)}: `
    separator = ',\n'
    if (!Array.isArray(member) || member.length === 0) {
      yield stringify(member).replaceAll('\n', '\n  ')
      continue
    }
    for (let start = 0; start < member.length; start += ITEMS_A_PIECE) {
      // The extra array indents the items; its brackets are cut off again.
      const items = stringify([member.slice(start, start + ITEMS_A_PIECE)]).slice('[\n  ['.length, -'\n  ]\n]'.length)
      yield (start === 0 ? '[' : ',') + items
    }
    yield '\n  ]'
  }
  yield '\n}\n'
}

function stringify(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    ACTIVE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
