// Root aliases: the prefixes by which authors name their own checkouts.
import { MAX_PATH_DEPTH, MAX_PATH_LENGTH } from '../../basics/limits.js'
import { isAbsolute } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'

const HOME = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?:\/|$)/i

/** An alias must be absolute, or start at a home folder or with `**`. A relative one would capture ordinary paths. */
export function isRootAlias(prefix: string): boolean {
  const path = prefix.replaceAll('\\', '/')
  if (path.length > MAX_PATH_LENGTH) return false
  if (path.startsWith('**/')) return /[^*/.]/.test(path)
  return (isAbsolute(path) || /^[~$%]/.test(path)) && namesOf(path).some((name) => name !== '')
}

/** The path starts at the top of a disk, or at a home folder. */
export function isOnAMachine(path: string): boolean {
  return isAbsolute(path) || HOME.test(path)
}

export function isSystemFolder(path: string): boolean {
  return /^\/(?:tmp|usr|etc|dev|proc|var\/tmp)(?:\/|$)/.test(path)
}

/**
 * What follows an alias in `path`, as a path from the repository root. The longest alias wins, but one that starts with
 * `**` may fit in several ways. The shortest rest comes first.
 */
export function belowAliases(path: string, aliases: readonly string[]): string[] {
  if (aliases.length === 0 || !(isAbsolute(path) || /^[~$%]/.test(path))) return []
  const names = namesOf(path)
  const fold = (name: string): string => (/^[a-z]$/i.test(names[1] ?? '') ? name.toLowerCase() : name)
  const fitsAt = (patterns: string[], start: number): boolean =>
    patterns.every((pattern, index) => {
      const name = names[start + index]
      return name !== undefined && name !== '..' && matchesWildcard(fold(pattern), fold(name))
    })

  let longest = 0
  const ends = new Set<number>()
  for (const alias of aliases) {
    const patterns = namesOf(alias.replaceAll('\\', '/'))
    if (patterns[0] !== '**') longest = Math.max(longest, fitsAt(patterns, 0) ? patterns.length : 0)
    else if (isOnAMachine(path)) {
      for (let start = 1; start < Math.min(names.length, MAX_PATH_DEPTH); start += 1) {
        if (fitsAt(patterns.slice(1), start)) ends.add(start + patterns.length - 1)
      }
    }
  }
  if (longest > 0) ends.add(longest)
  return [...ends].sort((a, b) => b - a).map((end) => names.slice(end).join('/') || '.')
}

/** `C:/x` and `/c/x` both give `['', 'c', 'x']`, but for letter case. */
function namesOf(path: string): string[] {
  return path
    .replace(/^([a-z]):/i, '/$1/')
    .split('/')
    .filter((name, index) => index === 0 || (name !== '' && name !== '.'))
}
