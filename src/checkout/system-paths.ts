// Paths as this machine spells them. The probe's own are relative to the repository root: see probe/basics/paths.ts.
import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

export const ON_WINDOWS = process.platform === 'win32'

export function contains(directory: string, path: string): boolean {
  const way = relative(directory, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

export function toPosix(path: string): string {
  return path.replaceAll(sep, '/')
}

/** On Windows, Git Bash spells `C:\Users` as `/c/Users`. */
export function fromGitBash(path: string, onWindows = ON_WINDOWS): string {
  return onWindows ? path.replace(/^\/([a-z])(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`) : path
}

/** The absolute path that a user or an agent means by `given`. */
export function resolveGiven(from: string, given: string): string {
  return resolve(from, fromGitBash(given))
}

/**
 * If links lead `path` into `folder`, as macOS's /tmp leads to /private/tmp, the same path spelled from `folder`.
 * Links inside the folder are left for the probe, which never follows one out of the workspace.
 */
export function spelledFrom(folder: string, path: string): string {
  if (contains(folder, path) || !existsSync(folder)) return path
  const real = realpathSync.native(folder)
  for (const step of wayDownTo(path)) {
    if (!existsSync(step)) break
    const reached = realpathSync.native(step)
    if (contains(real, reached)) return join(folder, relative(real, reached), relative(step, path))
  }
  return path
}

/** `/`, `/a` and `/a/b` for `/a/b`. */
function wayDownTo(path: string): string[] {
  return dirname(path) === path ? [path] : [...wayDownTo(dirname(path)), path]
}
