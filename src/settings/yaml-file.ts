// The settings file's YAML -> entries that know their lines.
import { LineCounter, isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml'
import { MAX_QUOTED, clip, quote } from '../basics/text.js'
import { type Entry, type Given, InvalidSetting, linesOf } from './entry.js'
import { DECLARATIONS, type Declaration } from './table.js'

const QUOTES = 'Put quotes around a value that starts with * or !'

const SHAPES = { one: 'one value', list: 'a list', map: 'a "name: value" on each line' }

export function parseSettingsFile(name: string, text: string): Given {
  const lineCounter = new LineCounter()
  // Every scalar stays text, so that `off` is a level and no boolean.
  const { contents, errors, warnings } = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false })
  const placeOf = (offset = 0): string => `${name}:${lineCounter.linePos(offset).line}:`
  const refusal = (node: unknown, why: string): InvalidSetting =>
    new InvalidSetting(`${placeOf(isNode(node) ? node.range?.[0] : 0)} ${why}.`)

  const error = errors[0] ?? warnings[0]
  if (error) {
    const why = /TAG|ALIAS/.test(error.code) ? QUOTES : clip(error.message, MAX_QUOTED)
    throw new InvalidSetting(`${placeOf(error.pos[0])} This is not valid YAML. ${why}.`)
  }

  function entryOf(node: unknown, key: string): Entry {
    if (isAlias(node)) throw refusal(node, QUOTES)
    if (!isScalar(node)) throw refusal(node, `"${key}" takes plain text here`)
    return { value: String(node.value).trim(), where: `${placeOf(node.range?.[0])} "${key}"`, fromFile: true }
  }

  function entriesIn(node: unknown, { key, shape }: Declaration<unknown>): Entry[] {
    if (shape === 'map' && isMap(node)) {
      return node.items.map((pair) => {
        const entry = entryOf(pair.key, key)
        return { ...entry, value: `${entry.value}=${pair.value ? entryOf(pair.value, key).value : ''}` }
      })
    }
    if (shape === 'list' && isSeq(node)) return node.items.map((item) => entryOf(item, key))
    if (isMap(node) || isSeq(node)) throw refusal(node, `"${key}" takes ${SHAPES[shape]}`)
    // A block of lines, as in a workflow.
    return node ? linesOf(entryOf(node, key), shape) : []
  }

  if (contents === null || (isScalar(contents) && contents.value === '')) return new Map()
  const keys = DECLARATIONS.map(({ key }) => key).join(', ')
  if (!isMap(contents)) throw refusal(contents, `Expected keys with values. Allowed: ${keys}`)
  const given = new Map<string, Entry[]>()
  for (const pair of contents.items) {
    const { value: key } = entryOf(pair.key, 'a key')
    const declaration = DECLARATIONS.find((candidate) => candidate.key === key.toLowerCase())
    if (!declaration) throw refusal(pair.key, `Unknown key ${quote(key)}. Allowed: ${keys}`)
    const entries = entriesIn(pair.value, declaration)
    // A key with no value sets nothing, so the caller's own default holds.
    if (entries.length > 0) given.set(declaration.key, entries)
  }
  return given
}
