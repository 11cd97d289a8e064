import type { Citation } from '../../basics/citations.js'
import { firstOf } from '../../basics/collections.js'
import type { Walked } from '../command/walk.js'
import { fileNeed } from '../promises/needs.js'
import type { Promises, Work } from '../promises/promises.js'
import type { Trail } from '../repo/contents.js'
import type { Repo } from '../repo/repo.js'
import type { Tree } from '../repo/tree.js'
import type { Call } from '../shell/steps.js'
import type { Folder } from '../tools/types.js'
import type { Effects } from './effects.js'

/** What one run knows: it is shared by all its commands. */
export interface Run {
  repo: Repo
  promises: Promises
  /** For a change: its base, and the promises that are left without the paths that it removes. */
  base?: { tree: Tree; promises: Promises } | undefined
}

/** What a command's claims are held against. */
export interface CommandContext extends Run {
  /** The plan and task that the command stands in. */
  work: Work
  projectRoot: string
  /** Which of its readings to take, where an alias that starts with `**` fits a path in several ways. */
  fit: number
  /** What its earlier programs may have left behind. */
  effects: Effects
  walked: Walked
  /** Its calls so far that may test for a path, and where each runs. */
  questions: { step: Call; directory: string }[]
}

interface Look<T> {
  found: T
  /** Where it was read. */
  related: Citation[]
  /** Finds the earlier work that declares one of the files that were asked about, and so may change the answer. */
  promiser: () => Work | undefined
}

/** Runs a function of a tool's row on a folder. With `prose`, only work whose plan matches that can be a promiser. */
export function lookAt<T>(path: string, context: CommandContext, look: (folder: Folder) => T, prose?: RegExp): Look<T> {
  const { repo, promises, work } = context
  const { files, cited }: Trail = { files: new Set(), cited: [] }
  const found = look(repo.contents.folder(path, { files, cited }))
  const among = prose ? promises.saying(prose) : promises
  return { found, related: cited, promiser: () => firstOf(files, (file) => among.promiser(fileNeed(file, file), work)) }
}
