import type { Budget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { globMatcher } from '../../basics/glob.js'
import { MAX_PATH_LENGTH } from '../../basics/limits.js'

interface Pattern {
  line: number
  ignores: boolean
  foldersOnly: boolean
  glob: string
  matches?: (names: readonly string[]) => boolean
}

/** The literal start of a name, or else its literal end. A line is filed under that much of it at most. */
const AFFIX = /^[^*?[\\]{1,24}|[^*?\]\\]{1,24}$/

/** One `.gitignore`. Its lines are filed by a piece of a name that they need, so a path meets only a few of them. */
export class Gitignore {
  private readonly byAffix = new Map<string, Pattern[]>()
  private readonly lengths = new Set<number>()

  constructor(
    text: string,
    private readonly budget: Budget,
  ) {
    for (const [line, written] of text.split('\n').entries()) {
      const pattern = written.length > MAX_PATH_LENGTH ? undefined : parse(written, line)
      if (!pattern) continue
      const size = (affix: string): number => this.byAffix.get(affix)?.length ?? 0
      const affixes = pattern.glob.split('/').flatMap((segment) => AFFIX.exec(segment)?.[0] ?? [])
      const [rarest = ''] = affixes.reverse().sort((a, b) => size(a) - size(b))
      cached(this.byAffix, rarest, (): Pattern[] => []).push(pattern)
      this.lengths.add(rarest.length)
    }
  }

  /** What its last matching line says about the path itself, whatever holds for the folders above. */
  ignores(names: readonly string[], isFolder: boolean): boolean | undefined {
    const affixes = new Set<string>()
    for (const name of names) {
      for (const length of this.lengths) affixes.add(name.slice(0, length)).add(name.slice(name.length - length))
    }

    let last: Pattern | undefined
    for (const affix of affixes) {
      for (const pattern of this.byAffix.get(affix) ?? []) {
        this.budget.spend('indexEntry')
        if ((pattern.foldersOnly && !isFolder) || pattern.line < (last?.line ?? 0)) continue
        if ((pattern.matches ??= globMatcher(pattern.glob, this.budget))(names)) last = pattern
      }
    }
    return last?.ignores
  }
}

function parse(written: string, line: number): Pattern | undefined {
  // git reads a line only up to a NUL, of which text that was appended in UTF-16 is full.
  const text = written.replace(/\0.*/s, '').replace(/(?<![\\ ]) +$|(?<=\\ ) +$/, '')
  const path = text.replace(/^!|\/$/g, '')
  if (path === '' || text.startsWith('#')) return undefined
  const glob = path.includes('/') ? path.replace(/^\//, '') : `**/${path}`
  return { line, ignores: !text.startsWith('!'), foldersOnly: text.endsWith('/'), glob }
}
