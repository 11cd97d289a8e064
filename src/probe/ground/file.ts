import { ancestors, baseName, child, isWithin, join, parent } from '../basics/paths.js'
import type { FileClaim, ImpliedClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import type { Plan } from '../plan/plan.js'
import { directoryNeed, keyOfDeletion } from '../promises/needs.js'
import { type CommandContext, lookAt } from './command-context.js'
import { anyTest, matchFilter } from './filter.js'
import { nearestManifest } from './manifest.js'
import { type Explained, explain } from './missing.js'
import { type Directory, type Grounded, OK, type Outcome, type Result, pending } from './outcome.js'
import { anchorOf } from './resolve.js'

/** Never committed, whether or not a `.gitignore` says so. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.git|\.?venv|vendor\/bin)(?:\/|$)/

export function groundFile(claim: FileClaim, directory: Directory, context: CommandContext): Grounded {
  const { tree } = context.repo
  const { rule, word, form, program } = claim
  const anchor = anchorOf(claim.path, context)
  if (anchor.path === undefined || anchor.path === '') return {}
  const fromHere = anchor.from === 'here'

  const pathsFrom = (base: string): string[] => {
    const path = tree.join(base, anchor.path)
    if (rule.inside && tree.lookup(path).kind === 'directory') return [child(path, rule.inside)]
    const others = claim.implied?.map((other) => tree.join(base, other)) ?? []
    return [path, ...others, ...(rule.suffixes ?? []).map((suffix) => path + suffix)]
  }
  const paths = pathsFrom(fromHere ? directory.real : '.')
  const [target = ''] = paths
  const grounded = (result: Result): Grounded => ({ outcome: { kind: 'file', form, word, target, ...result } })

  if (directory.promised !== undefined && isWithin(target, directory.promised.path)) {
    return grounded(pending(directory.promised.by))
  }
  if (INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside') return {}
  if (claim.anyTest) return grounded(anyTest(claim, directory, context))
  const isThere = paths.some((path) => tree.exists(path))
  const isMisplaced = (): boolean => pathsFrom(context.projectRoot).some((path) => isThereOrPromised(path, context))
  if (claim.ifMisplaced && (isThere || !isMisplaced())) return {}
  const thing = { word: claim.implied ? undefined : word, path: target }
  const deleter = isThere && !claim.optional ? deleterOf(target, context) : undefined
  if (deleter) {
    const related = context.promises.cite([keyOfDeletion(target)], deleter, 'lists it in files_deleted')
    return grounded({ related, ...fault('path_missing/deleted', { thing, program, plan: baseName(deleter.file) }) })
  }
  if (isThere && rule.match === 'path') return grounded(OK)

  const alternatives = fromHere && directory.alternative !== undefined ? pathsFrom(directory.alternative) : []
  const way = fromHere ? { relative: anchor.path, from: directory } : undefined
  const missing = { thing, paths, alternatives, way, isSource: claim.isSource, isNoOutput: claim.implied !== undefined }
  const explained = (): Explained => explain({ kind: 'file', ...missing }, context)
  // A tool that takes paths may still look for them in the folders below.
  const isFilter =
    rule.match !== 'path' ||
    (claim.args && rule.reach?.(claim.args, context.repo.contents.folder(directory.real)).otherFolders)
  const why = isFilter ? matchFilter(claim, target, directory, context, explained) : explained()
  if (why.result === 'pending_creation' || why.result === 'ok') return grounded(why)
  if (claim.optional) return {}
  if (fromHere && why.result === 'missing' && isDeclaredAsWritten(anchor.path, directory, context)) return {}
  if (why.result !== 'missing') return grounded(why)
  return grounded({
    related: why.related,
    ...fault(isFilter ? 'path_missing/filter' : 'path_missing', { ...why, thing, program }),
  })
}

export function isThereOrPromised(path: string, { repo, promises, work }: CommandContext): boolean {
  return repo.tree.exists(path) || promises.promiser(directoryNeed(path, path), work) !== undefined
}

/** The earlier plan that deletes the file, unless the command or other work writes it again. */
function deleterOf(file: string, { promises, effects, work }: CommandContext): Plan | undefined {
  const deleter = promises.deleterOf(file, work)
  return deleter && !effects.mayCreate(file, file, 'file') ? deleter : undefined
}

/**
 * A planner may list `tests/a.py` for `cd api && pytest tests/a.py`. Where only `api` has a `tests` folder, that entry
 * means this file. It is no promise, but it leaves too much doubt for a warning.
 */
function isDeclaredAsWritten(path: string, { real }: Directory, context: CommandContext): boolean {
  const { tree } = context.repo
  const [top] = ancestors(join('.', path))
  if (top === undefined || !tree.exists(tree.join(real, top)) || tree.exists(tree.join(context.projectRoot, top))) {
    return false
  }
  return isThereOrPromised(tree.join(context.projectRoot, path), context)
}

export function groundImplied({ at, call }: ImpliedClaim, directory: Directory, context: CommandContext): Outcome[] {
  const { tree } = context.repo
  const { program, tool, args } = call
  const file = tool.manifest && nearestManifest(tree.upFrom(directory.real), tool.manifest, tree)
  if (file === undefined || directory.promised) return []
  const real = parent(file)
  const { found = [], related, promiser } = lookAt(real, context, (folder) => tool.implies?.(args, folder))
  return found.flatMap(({ flag: word, name, paths: [path = '', ...implied] }) => {
    // Earlier work that edits the manifest may name the target there, at any path.
    const optional = promiser !== undefined
    const file = { at, word, program: `${program} ${name}`, path, implied, optional }
    const from = { ...directory, real, alternative: undefined }
    const { outcome } = groundFile({ kind: 'file', form: 'file', rule: { match: 'path' }, ...file }, from, context)
    return outcome ? { ...outcome, related } : []
  })
}
