// Where a fact was read. The place in the file is only looked for once a finding is shown.
import { type Node, findNodeAtLocation, parseTree } from 'jsonc-parser'
import { firstOf } from './collections.js'
import type { Stretch } from './text.js'

export interface Citation {
  file: string
  /** What is there. It quotes no file but a plan. */
  note: string
  find?: Finder | undefined
}

export type Finder = (text: string) => Stretch | undefined

/** The first of these keys that a JSON file has. */
export function jsonKey(...paths: string[][]): Finder {
  return (text) => {
    const tree = treeOf(text)
    const key = firstOf(paths, (path) => tree && findNodeAtLocation(tree, path)?.parent?.children?.[0])
    return key && { start: key.offset, end: key.offset + key.length }
  }
}

/** Undefined for a text that is nested too deep for this parser, which recurses where `JSON.parse` does not. */
function treeOf(text: string): Node | undefined {
  try {
    return parseTree(text)
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}

/** The first match that is in no comment, for formats whose parser gives no positions. */
export function firstMatch(pattern: RegExp): Finder {
  return (text) => {
    const match = pattern.exec(text.replace(/^[ \t]*[#;].*/gm, (comment) => ' '.repeat(comment.length)))
    return match ? { start: match.index, end: match.index + match[0].length } : undefined
  }
}
