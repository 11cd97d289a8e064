import { realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { topLevel } from '../checkout/git.js'
import { LocalDisk, contains } from '../checkout/local-disk.js'
import { Tree } from '../probe/repo/tree.js'
import { InvalidSetting } from '../probe/settings.js'
import type { Call } from './arguments.js'

/** Where the CLI was called, in the probe's terms. */
export interface Location {
  root: string
  tree: Tree
  projectRoot: string | undefined
  /** Where the search for a phase starts. */
  start: string
}

export function locate(folders: Call['folders']): Location {
  const root = directory('--root', folders.root ?? topLevel(process.cwd()) ?? '.')
  const workspace = directory('--workspace', folders.workspace ?? root)
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting(`--workspace "${folders.workspace ?? ''}" does not hold the repository root.`)
  }
  const tree = new Tree(new LocalDisk(root, workspace))
  const projectRoot = folders.projectRoot === undefined ? undefined : projectRootAt(folders.projectRoot, root, tree)
  const here = contains(realpathSync(root), process.cwd()) ? tree.disk.locate(process.cwd()) : undefined
  return { root, tree, projectRoot, start: projectRoot ?? here ?? '.' }
}

function directory(flag: string, path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidSetting(`${flag} "${path}" is not a directory.`)
  }
  return resolve(path)
}

/** From the current folder like any argument, or else from the repository root like the Action's input. */
function projectRootAt(path: string, root: string, tree: Tree): string {
  const found = [resolve(path), resolve(root, path)]
    .map((absolute) => tree.disk.locate(absolute))
    .find((candidate) => candidate !== undefined && tree.lookup(candidate).kind === 'directory')
  if (found === undefined) throw new InvalidSetting(`--project-root "${path}" is not a directory in the workspace.`)
  return found
}
