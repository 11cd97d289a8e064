// Finding a program without ever choosing one that the checkout holds.
//
// The system's own search is not safe for that: Windows looks in the current folder first, and a PATH may have ".", an
// empty entry or the checkout's node_modules/.bin.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { ON_WINDOWS, contains } from './system-paths.js'

/** Where a POSIX system looks when there is no PATH. */
const DEFAULT_PATH = '/usr/bin:/bin'

/** The absolute folders of the PATH that exist. */
export function foldersOnPath(): string[] {
  const entries = (process.env.PATH ?? DEFAULT_PATH).split(delimiter)
  const unquoted = entries.map((entry) => (ON_WINDOWS ? entry.replaceAll('"', '') : entry))
  return unquoted.filter((folder) => isAbsolute(folder) && existsSync(folder))
}

interface Program {
  file: string
  /** The PATH to start it with, so that what it starts in turn is not the checkout's either. */
  searchPath: string
}

export function findOutside(checkout: string, name: string): Program | undefined {
  const real = realpathSync(checkout)
  const isOutside = (path: string): boolean => !contains(real, realpathSync(path))
  const folders = foldersOnPath().filter(isOutside)
  const candidates = folders.map((folder) => join(folder, ON_WINDOWS ? `${name}.exe` : name))
  const file = candidates.find((candidate) => isProgram(candidate) && isOutside(candidate))
  return file === undefined ? undefined : { file, searchPath: folders.join(delimiter) }
}

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}
