// Reading and editing the files that `init` adds to. All other text stays as it is, with its BOM and its line ends.
import { type JSONPath, applyEdits, modify } from 'jsonc-parser'
import { isUtf8 } from 'node:buffer'
import { MAX_MANIFEST_BYTES, Unreadable, attempt } from '../basics/limits.js'
import { parseJsonWithComments } from '../basics/text.js'
import { isIgnored, isTracked } from '../checkout/git.js'
import type { Location } from '../local/location.js'
import { Submodules } from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'

const BOM = '\ufeff'

export const DIFFERS = 'It is not the one that this version installs. To replace it, delete it and run init again.'

/** A part of what `init` does. Nothing is written until every part is prepared. */
export interface Addition {
  /** File -> its new text. */
  files: [string, string][]
  /** What to tell the user once they are written. */
  describe(): string
}

/** Hands the file's text to `prepare`, and refuses the whole of `init` if that finds it unreadable. */
export function withTextOf<T>(file: string, location: Location, prepare: (text: string) => T): T {
  const prepared = attempt(() => prepare(textOf(file, location)))
  if (prepared instanceof Unreadable) throw new InvalidSetting(`${file} ${prepared.message}, so nothing was written.`)
  return prepared
}

/** Empty if there is no such file. */
export function textOf(file: string, { root, repo: { tree } }: Location): string {
  if (new Submodules(tree).hides(file)) throw new Unreadable('is in a submodule that is not checked out')
  if (tree.lacks(file) && isTracked(root, file)) throw new Unreadable('is tracked by git but not checked out')
  const bytes = Buffer.from(tree.lacks(file) ? [] : tree.read(file, MAX_MANIFEST_BYTES))
  if (!isUtf8(bytes)) throw new Unreadable('is not UTF-8 text')
  return bytes.toString()
}

export function parseJson(text: string, allowsComments = false): unknown {
  try {
    return allowsComments ? parseJsonWithComments(jsonOf(text)) : JSON.parse(jsonOf(text))
  } catch (error) {
    throw new Unreadable(`is not valid JSON (${(error as Error).message})`)
  }
}

/**
 * Sets a value; a path that ends in -1 appends to a list. `hasIt` reads the result as the file's owner will, since the
 * editor takes the first of two equal keys, and a parser the last.
 */
export function withValue(text: string, path: JSONPath, value: unknown, hasIt: (edited: string) => boolean): string {
  const edited = editedOrUndefined(jsonOf(text), path, value)
  if (edited === undefined || !hasIt(edited)) throw new Unreadable(`has the key "${path[0]}" or "${path[1]}" twice`)
  return (text.startsWith(BOM) ? BOM : '') + edited
}

function editedOrUndefined(json: string, path: JSONPath, value: unknown): string | undefined {
  const indent = /^[ \t]+/m.exec(json)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length }
  try {
    return applyEdits(json, modify(json, path, value, { formattingOptions }))
  } catch {
    return undefined
  }
}

function jsonOf(text: string): string {
  return text.trim() === '' ? '{}\n' : text.replace(/^\ufeff/, '')
}

/** git may have changed the line ends of a file that `init` wrote. */
export function differsFrom(shipped: string, text: string): boolean {
  return text.replaceAll('\r\n', '\n') !== shipped
}

export function ifIgnored(file: string, { root }: Location): string | false {
  return isIgnored(root, file) && `git ignores ${file}, so your team will not get it.`
}
