import ignore from 'ignore'
import { matchesWildcard } from '../basics/text.js'

/** What one `.gitignore` says about a path below its folder; nothing, if no pattern matches. */
export type Gitignore = (path: string) => boolean | undefined

/** The library makes a regular expression of each pattern, and one with many wildcards can backtrack for years. */
const MAX_WILDCARDS = 3

export function parseGitignore(text: string): Gitignore {
  const lines = text.split('\n')
  const isTame = (line: string): boolean => (line.match(/\*+/g)?.length ?? 0) <= MAX_WILDCARDS
  const tame = ignore({ ignorecase: false, allowRelativePaths: true }).add(lines.filter(isTame))
  // The others are widened, which errs towards "ignored" and so towards a warning.
  const wild = lines
    .filter((line) => !isTame(line) && !/^[#!]/.test(line))
    .map((line) => `*${line.trim().replace(/\[[^[\]]*\]|\\.|[?/]/g, '*')}*`)

  return (path) => {
    if (wild.some((pattern) => matchesWildcard(pattern, path))) return true
    const { ignored, unignored } = tame.test(path)
    return ignored || (unignored ? false : undefined)
  }
}
