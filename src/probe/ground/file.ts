// A file that a command names, or that its flags imply.
import { ancestors, child, isWithin, join, parent } from '../../basics/paths.js'
import type { FileClaim, ImpliedClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import type { Thing } from '../faults/target-messages.js'
import { directoryNeed } from '../promises/needs.js'
import type { Tree } from '../repo/tree.js'
import { type CommandContext, lookAt } from './command-context.js'
import { deletedEarlier } from './deleted.js'
import { anyTest, matchFilter } from './filter.js'
import { nearestManifest } from './manifest.js'
import { type Explained, explain } from './missing.js'
import { type Directory, OK, type Outcome, type Result, UNCHECKED, pending } from './outcome.js'
import { anchorOf } from './resolve.js'

/** Never committed, whether or not a `.gitignore` says so. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.git|\.?venv|vendor\/bin)(?:\/|$)/

/** A claim whose path is literal. */
interface SoughtFile {
  claim: FileClaim
  directory: Directory
  /** The path starts at the working directory, and not at the repository root. */
  isRelative: boolean
  path: string
  /** From the repository root. Any one of `paths` will do, and `target` is the first. */
  target: string
  paths: string[]
  thing: Thing
}

export function groundFile(claim: FileClaim, directory: Directory, context: CommandContext): Outcome {
  const { form, word } = claim
  const { from, path } = anchorOf(claim.path, context)
  if (!path) return { kind: 'file', form, word, target: null, ...UNCHECKED }

  const isRelative = from === 'here'
  const paths = pathsFrom(isRelative ? directory.real : '.', path, claim, context.repo.tree)
  const [target = ''] = paths
  const thing = { word: claim.implied ? undefined : word, path: target }
  const result = judge({ claim, directory, isRelative, path, target, paths, thing }, context)
  return { kind: 'file', form, word, target, ...result }
}

/** All the paths at which the tool would find it. */
function pathsFrom(base: string, relative: string, { rule, implied = [] }: FileClaim, tree: Tree): string[] {
  const path = tree.join(base, relative)
  if (rule.inside && tree.lookup(path).kind === 'directory') return [child(path, rule.inside)]
  const withSuffixes = (rule.suffixes ?? []).map((suffix) => path + suffix)
  return [path, ...implied.map((other) => tree.join(base, other)), ...withSuffixes]
}

function judge(file: SoughtFile, context: CommandContext): Result {
  const { tree } = context.repo
  const { claim, directory, target } = file
  if (directory.promised && isWithin(target, directory.promised.path)) return pending(directory.promised.by)
  const isOutOfSight = INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside'
  if (isOutOfSight) return UNCHECKED
  if (claim.anyTest) return anyTest(claim, directory, context)
  return file.paths.some((path) => tree.exists(path)) ? whenThere(file, context) : whenAbsent(file, context)
}

function whenThere(file: SoughtFile, context: CommandContext): Result {
  const { claim, target, thing } = file
  if (claim.ifMisplaced) return UNCHECKED
  const deleted = claim.optional ? undefined : deletedEarlier(target, thing, claim.program, context)
  // A filter may name something that is there and holds no test.
  return deleted ?? (claim.rule.match === 'path' ? OK : search(file, context))
}

function whenAbsent(file: SoughtFile, context: CommandContext): Result {
  const { claim, path } = file
  const isThereFromProjectRoot = (): boolean =>
    pathsFrom(context.projectRoot, path, claim, context.repo.tree).some((each) => isThereOrPromised(each, context))
  return claim.ifMisplaced && !isThereFromProjectRoot() ? UNCHECKED : search(file, context)
}

/** Looks for a match if the path is a filter, and for an excuse if there is none. */
function search(file: SoughtFile, context: CommandContext): Result {
  const { claim, directory, target } = file
  const isFilter = isTakenAsFilter(file, context)
  const asPath = (): Explained => explainFile(file, context)
  const why = isFilter ? matchFilter(claim, target, directory, context, asPath) : asPath()

  const isFound = why.result === 'ok' || why.result === 'pending_creation'
  if (claim.optional && !isFound) return UNCHECKED
  if (why.result !== 'missing') return why
  if (file.isRelative && isDeclaredAsWritten(file, context)) return UNCHECKED
  const code = isFilter ? 'path_missing/filter' : 'path_missing'
  return {
    related: why.related,
    unread: why.unread,
    ...fault(code, { ...why, thing: file.thing, program: claim.program }),
  }
}

/** A tool that takes paths may still look for them in the folders below. */
function isTakenAsFilter({ claim: { rule, args }, directory }: SoughtFile, { repo }: CommandContext): boolean {
  if (rule.match !== 'path') return true
  return args !== undefined && rule.reach?.(args, repo.contents.folder(directory.real)).otherFolders === true
}

function explainFile(file: SoughtFile, context: CommandContext): Explained {
  const { claim, directory, isRelative, path, paths, thing } = file
  const alternative = isRelative ? directory.alternative : undefined
  const alternatives = alternative === undefined ? [] : pathsFrom(alternative, path, claim, context.repo.tree)
  const way = isRelative ? { relative: path, from: directory } : undefined
  const isNoOutput = claim.implied !== undefined
  return explain(
    { kind: 'file', word: claim.word, thing, paths, alternatives, way, isSource: claim.isSource, isNoOutput },
    context,
  )
}

function isThereOrPromised(path: string, { repo, promises, work }: CommandContext): boolean {
  return repo.tree.exists(path) || promises.promiser(directoryNeed(path, path), work) !== undefined
}

/**
 * A planner may list `tests/a.py` for `cd api && pytest tests/a.py`. Where only `api` has a `tests` folder, that entry
 * means this file. It is no promise, but it leaves too much doubt for a warning.
 */
function isDeclaredAsWritten({ path, directory }: SoughtFile, context: CommandContext): boolean {
  const { repo, projectRoot } = context
  const [top] = ancestors(join('.', path))
  const hasTop = (folder: string): boolean => top !== undefined && repo.tree.exists(repo.tree.join(folder, top))
  return hasTop(directory.real) && !hasTop(projectRoot) && isThereOrPromised(repo.tree.join(projectRoot, path), context)
}

export function groundImplied({ at, call }: ImpliedClaim, directory: Directory, context: CommandContext): Outcome[] {
  const { tree } = context.repo
  const { program, tool, args } = call
  const manifest = tool.manifest && nearestManifest(tree.upFrom(directory.real), tool.manifest, tree)
  if (manifest === undefined || directory.promised) return []
  const home = { ...directory, real: parent(manifest), alternative: undefined }
  const { found = [], related, promiser } = lookAt(home.real, context, (folder) => tool.implies?.(args, folder))
  // Earlier work that edits the manifest may name the target there, at any path.
  const optional = found.length > 0 && promiser() !== undefined
  return found.map(({ flag: word, name, paths: [path = '', ...implied] }) => {
    const file = { at, word, program: `${program} ${name}`, path, implied, optional }
    const outcome = groundFile({ kind: 'file', form: 'file', rule: { match: 'path' }, ...file }, home, context)
    return { ...outcome, related }
  })
}
