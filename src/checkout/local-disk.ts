import { closeSync, constants, fstatSync, openSync, readSync, readdirSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { Oversized, Unreadable } from '../basics/limits.js'
import type { Disk } from '../probe/index.js'
import { sparseOmissions, submodulesOf } from './git.js'
import { contains, fromGitBash, toPosix } from './system-paths.js'

/** The real file system. Both folders are absolute and exist, and the first is inside the second. */
export function localDisk(givenRoot: string, givenWorkspace: string): Disk {
  const [root, workspace] = [realpathSync(givenRoot), realpathSync(givenWorkspace)]
  // As given and with links resolved, since a path may come in either spelling.
  const spellings = [
    { root, workspace },
    { root: givenRoot, workspace: givenWorkspace },
  ]
  let omitted: readonly string[] | undefined
  let submodules: ReadonlySet<string> | undefined

  return {
    rootInWorkspace: relative(workspace, root).split(sep).filter(Boolean),
    rootName: basename(givenRoot),

    list(directory) {
      const entries = look(`needs the folder ${directory}, which cannot be listed`, () =>
        readdirSync(join(root, directory), { withFileTypes: true }),
      )
      return new Map(
        entries.map((at) => [at.name, at.isSymbolicLink() ? 'link' : at.isDirectory() ? 'directory' : 'file']),
      )
    },

    read: (file, limit) => look('cannot be read', () => readAtMost(`${root}/${file}`, limit)),

    readLink: (link) =>
      look(`needs the link ${link}, which cannot be read`, () => toPosix(readlinkSync(join(root, link)))),

    locate(written) {
      const absolute = fromGitBash(written)
      const spelling = isAbsolute(absolute) ? spellings.find((known) => contains(known.workspace, absolute)) : undefined
      return spelling && (toPosix(relative(spelling.root, absolute)) || '.')
    },

    leftOut: () => (omitted ??= sparseOmissions(root)),
    submodules: () => (submodules ??= submodulesOf(root)),
  }
}

/** Opening a named pipe in the usual way could wait for ever. */
function readAtMost(path: string, limit: number): Uint8Array {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    const stats = fstatSync(descriptor)
    if (!stats.isFile()) throw new Unreadable('is not a regular file')
    if (stats.size > limit) throw new Oversized(limit)
    const bytes = Buffer.allocUnsafe(stats.size)
    if (readSync(descriptor, bytes) < stats.size) throw new Unreadable('changed while it was read')
    return bytes
  } finally {
    closeSync(descriptor)
  }
}

/** Gives the error's code alone: its message holds a path of this machine, which no report may. */
function look<T>(failure: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    if (error instanceof Unreadable) throw error
    throw new Unreadable(`${failure} (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`)
  }
}
