// The shell's own ways to change directory, and those of other shells.
import { isAbsolute } from '../../basics/paths.js'
import { type Word, isDynamic } from '../shell/word.js'
import type { DirectoryClaim } from './claims.js'

const FLAG = /^(?:-[LPe]+|--|\/d)$/i
const FOREIGN = /^(?:cd|chdir|sl|(?:set|push|pop)-location|cd\.\..*)$/i

/** A path that starts at the repository root, by asking git for it. */
export const TOP_LEVEL_PATH = /^(?:\$\(\s*git rev-parse --show-toplevel\s*\)|`git rev-parse --show-toplevel`)(?=\/|$)/

export interface Destination extends Pick<DirectoryClaim, 'path' | 'mode'> {
  operand: Word | undefined
  /** The words are not one plain path: prose, an option of `pushd`, or cut short by a syntax error. */
  unclear: boolean
}

/** Reads the arguments of `cd` or `pushd`. */
export function destinationOf(words: Word[], cut: boolean): Destination {
  // cmd's /d is a flag only before a path.
  const start = words.findIndex(({ value }, index) => !FLAG.test(value) || (isAbsolute(value) && !words[index + 1]))
  const operand = words[start]
  const path = operand?.value === '-' ? undefined : operand?.path
  if (path === undefined) return { operand, path, mode: 'shell', unclear: cut }

  const physical = words.slice(0, start).some(({ value }) => value.includes('P'))
  // For an absolute or dynamic path the first word decides the finding, so more may follow: `cd C:/My Work`.
  const hasMore = start + 1 < words.length && !isAbsolute(path) && !isDynamic(path)
  return { operand, path, mode: physical ? 'physical' : 'shell', unclear: hasMore || /^[-+]/.test(path) }
}

/** "Run: cd web", "eval 'cd web'" and "Set-Location web" all move, in ways that are not followed. */
export function hiddenCd(words: Word[]): Word | undefined {
  const program = words[0]
  if (!program) return undefined
  if (FOREIGN.test(program.value)) return program
  return words.find(({ value }) => value === 'cd' || (program.value === 'eval' && /\bcd\b/.test(value)))
}
