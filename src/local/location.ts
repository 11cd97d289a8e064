// What the CLI and the library both ask for, and the checkout and settings that it means.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Range, unstagedChange } from '../checkout/git-changes.js'
import { topLevel } from '../checkout/git.js'
import { localDisk } from '../checkout/local-disk.js'
import { overlay } from '../checkout/overlay.js'
import { contains, fromGitBash, resolveGiven, spelledFrom } from '../checkout/system-paths.js'
import { type Repo, Tree, openRepo } from '../probe/index.js'
import { type Entry, type Given, InvalidSetting } from '../settings/entry.js'
import { loadSettings } from '../settings/load.js'
import { SETTINGS } from '../settings/table.js'

export interface RunOptions {
  /** What the operands and `project-root` are relative to. */
  cwd: string
  /** Plans or folders; for `explain`, the reason. */
  operands: string[]
  phase?: string | undefined
  workstream?: string | undefined
  since?: string | undefined
  staged?: boolean | undefined
  /** Commits that take the place of what is staged. */
  range?: Range | undefined
  /** The operands are any files, and those that a search for plans would not find are passed over. */
  ifPlan?: boolean | undefined
  /** The plans are checked as the hook sees them. */
  isDraft?: boolean | undefined
  folders: { root?: string; workspace?: string }
  /** What the caller calls its root, for errors. */
  rootOption: string
  /** What replaces a key of the settings file. */
  overrides: Given
}

/** Where the call was made, in the probe's terms, and the settings that hold there. */
export interface Location {
  root: string
  workspace: string
  repo: Repo
  /** Where the search for a phase starts. */
  start: string
}

export function locate({ cwd, folders, rootOption, overrides, staged, range, isDraft }: RunOptions): Location {
  const root = directory(rootOption, folders.root ?? topLevel(cwd) ?? '.')
  const workspace = directory('--workspace', folders.workspace ?? root)
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting(`--workspace "${folders.workspace ?? ''}" does not hold the repository root.`)
  }
  const disk = localDisk(root, workspace)
  const tree = new Tree(staged ? overlay(disk, unstagedChange(root, range).undo) : disk)

  const given = new Map(overrides)
  const { key } = SETTINGS.projectRoot
  for (const entry of overrides.get(key) ?? []) {
    given.set(key, [{ ...entry, value: projectRootAt(entry, [cwd, root], workspace, tree) }])
  }
  const settings = loadSettings(tree, given, isDraft ? { checks: 'extended' } : {})
  const here = contains(realpathSync(root), cwd) ? tree.disk.locate(cwd) : undefined
  return { root, workspace, repo: openRepo(tree, settings), start: settings.projectRoot ?? here ?? '.' }
}

/** A path that a user gave, as one from the repository root. Undefined if it is outside the workspace. */
export function pathInRepository(given: string, from: string, workspace: string, tree: Tree): string | undefined {
  const absolute = resolveGiven(from, given)
  return tree.disk.locate(absolute) ?? tree.disk.locate(spelledFrom(realpathSync(workspace), absolute))
}

function directory(option: string, given: string): string {
  const path = fromGitBash(given)
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    throw new InvalidSetting(`${option} "${given}" is not a directory.`)
  }
  return resolve(path)
}

/** From the current folder like any argument, or else from the repository root like the Action's input. */
function projectRootAt({ where, value: path }: Entry, starts: string[], workspace: string, tree: Tree): string {
  const found = starts
    .map((start) => pathInRepository(path, start, workspace, tree))
    .find((candidate) => candidate !== undefined && tree.lookup(candidate).kind === 'directory')
  if (found === undefined) throw new InvalidSetting(`${where} "${path}" is not a directory in the workspace.`)
  return found
}
