import { readFileSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { Oversized, Unreadable } from '../probe/basics/limits.js'
import type { Disk, EntryKind } from '../probe/repo/disk.js'
import { sparseOmissions } from './git.js'

/** The real file system. `root` and `workspace` are absolute and exist, and the first is inside the second. */
export class LocalDisk implements Disk {
  readonly rootInWorkspace: readonly string[]
  readonly rootName: string
  private readonly root: string
  /** As given and with links resolved, since a path may come in either spelling. */
  private readonly spellings: { root: string; workspace: string }[]
  private readonly replaced = new Map<string, Uint8Array>()
  private omitted: readonly string[] | undefined

  constructor(root: string, workspace: string) {
    const real = { root: realpathSync(root), workspace: realpathSync(workspace) }
    this.root = real.root
    this.rootName = basename(root)
    this.spellings = [real, { root, workspace }]
    this.rootInWorkspace = relative(real.workspace, real.root).split(sep).filter(Boolean)
  }

  list(directory: string): ReadonlyMap<string, EntryKind> {
    const entries = look(`needs the folder ${directory}, which cannot be listed`, () =>
      readdirSync(join(this.root, directory), { withFileTypes: true }),
    )
    return new Map(
      entries.map((at) => [at.name, at.isSymbolicLink() ? 'link' : at.isDirectory() ? 'directory' : 'file']),
    )
  }

  /** From now on the file reads as `content`. The disk is not written to. */
  replace(file: string, content: Uint8Array): void {
    this.replaced.set(file, content)
  }

  read(file: string, limit: number): Uint8Array {
    const content = this.replaced.get(file)
    if (content && content.length > limit) throw new Oversized(limit)
    if (content) return content
    const path = join(this.root, file)
    const stats = look('cannot be read', () => statSync(path))
    // A read of a named pipe or a device could wait for ever.
    if (!stats.isFile()) throw new Unreadable('is not a regular file')
    if (stats.size > limit) throw new Oversized(limit)
    return look('cannot be read', () => readFileSync(path))
  }

  readLink(link: string): string {
    return look(`needs the link ${link}, which cannot be read`, () => toPosix(readlinkSync(join(this.root, link))))
  }

  locate(absolute: string): string | undefined {
    const spelling = isAbsolute(absolute)
      ? this.spellings.find(({ workspace }) => contains(workspace, absolute))
      : undefined
    return spelling && (toPosix(relative(spelling.root, absolute)) || '.')
  }

  leftOut(): readonly string[] {
    return (this.omitted ??= sparseOmissions(this.root))
  }
}

export function contains(directory: string, path: string): boolean {
  const way = relative(directory, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

function toPosix(path: string): string {
  return path.replaceAll(sep, '/')
}

/** Gives the error's code alone: its message holds a path of this machine, which no report may. */
function look<T>(failure: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    throw new Unreadable(`${failure} (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`)
  }
}
