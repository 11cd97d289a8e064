import { isAbsolute } from '../basics/paths.js'
import { matchesWildcard } from '../basics/text.js'

/** An alias stands for a whole machine's idea of a place, so a relative one would capture ordinary paths. */
export function isRootAlias(prefix: string): boolean {
  const path = prefix.replaceAll('\\', '/')
  return (isAbsolute(path) || /^[~$%]/.test(path)) && namesOf(path).some((name) => name !== '')
}

/** What follows the longest alias that `path` starts with, as a path from the repository root. */
export function belowAlias(path: string, aliases: readonly string[]): string | undefined {
  if (aliases.length === 0) return undefined
  const names = namesOf(path)
  let longest = 0
  for (const alias of aliases) {
    const prefix = namesOf(alias.replaceAll('\\', '/'))
    const onDrive = /^[a-z]$/i.test(prefix[1] ?? '')
    const fold = (name: string): string => (onDrive ? name.toLowerCase() : name)
    const matches = prefix.every((pattern, index) => {
      const name = names[index]
      return name !== undefined && name !== '..' && matchesWildcard(fold(pattern), fold(name))
    })
    if (matches) longest = Math.max(longest, prefix.length)
  }
  return longest > 0 ? names.slice(longest).join('/') || '.' : undefined
}

/** `C:/x` and `/c/x` both give `['', 'c', 'x']`, but for letter case. */
function namesOf(path: string): string[] {
  return path
    .replace(/^([a-z]):/i, '/$1/')
    .split('/')
    .filter((name, index) => index === 0 || (name !== '' && name !== '.'))
}
