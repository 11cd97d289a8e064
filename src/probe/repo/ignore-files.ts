// The files, one in any folder, whose patterns keep paths out of a checkout: `.gitignore` and `.gitattributes`.
import type { Budget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { MAX_PATH_DEPTH } from '../../basics/limits.js'
import { Gitignore } from './gitignore.js'

/** No file system has longer names. */
const MAX_NAME_LENGTH = 255
/** Only a `*` matches it: no pattern holds a NUL, and none has a `?` for each of so many characters. */
const ANY_NAME = '\0'.repeat(MAX_NAME_LENGTH)

export class IgnoreFiles {
  private readonly byFolder = new Map<string, Gitignore | undefined>()
  private readonly matchedFolders = new Map<string, boolean>()

  /** `patternsIn` gives a folder's patterns, written as in a `.gitignore`. */
  constructor(
    private readonly patternsIn: (folder: string) => string,
    private readonly budget: Budget,
  ) {}

  /** As git decides it: a folder that matches takes all below it, and otherwise the nearest file has the last word. */
  matches(path: string, isFolder: boolean): boolean {
    const names = path.split('/', MAX_PATH_DEPTH + 1).map((name) => name.slice(-MAX_NAME_LENGTH))
    const above = names.slice(0, -1).join('/')
    if (above !== '' && cached(this.matchedFolders, above, () => this.matches(above, true))) return true
    for (let depth = names.length - 1; depth >= 0; depth -= 1) {
      const result = this.of(names.slice(0, depth).join('/') || '.')?.ignores(names.slice(depth), isFolder)
      if (result !== undefined) return result
    }
    return false
  }

  /** For a missing path. "logs/*" matches no folder, yet git keeps no empty one. */
  explains(path: string, mayBeFolder: boolean): boolean {
    return this.matches(path, false) || (mayBeFolder && this.matches(`${path}/${ANY_NAME}`, false))
  }

  private of(folder: string): Gitignore | undefined {
    return cached(this.byFolder, folder, () => {
      const text = this.patternsIn(folder)
      return text === '' ? undefined : new Gitignore(text, this.budget)
    })
  }
}

/** The lines of a `.gitattributes` that set or unset `export-ignore`, as lines of a `.gitignore`. */
export function exportIgnorePatterns(attributes: string): string {
  const lines = attributes.split('\n').flatMap((line) => {
    const [first = '', ...others] = line.match(/^\s*"[^"]*"|\S+/g) ?? []
    const state = others.findLast((word) => /^[-!]?export-ignore$/.test(word))
    if (state === undefined || /^[#!]/.test(first)) return []
    const pattern = first.trim().replace(/^"|"$/g, '')
    return state === 'export-ignore' ? pattern : `!${pattern}`
  })
  return lines.join('\n')
}
