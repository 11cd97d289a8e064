import { ancestors, child, isWithin, join, parent } from '../basics/paths.js'
import type { FileClaim, ImpliedClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import { directoryNeed } from '../promises/needs.js'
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
  if (isThere && rule.match === 'path') return grounded(OK)

  const thing = { word: claim.implied ? undefined : word, path: target }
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

/**
 * A planner may list `tests/a.py` for `cd api && pytest tests/a.py`. Where only `api` has a `tests` folder, that entry
 * means this file. It is no promise, but it leaves too much doubt for a warning.
 */
function isDeclaredAsWritten(
  path: string,
  { real }: Directory,
  { repo: { tree }, promises, projectRoot, work }: CommandContext,
): boolean {
  const [top] = ancestors(join('.', path))
  if (top === undefined || !tree.exists(tree.join(real, top)) || tree.exists(tree.join(projectRoot, top))) return false
  const declared = tree.join(projectRoot, path)
  return promises.promiser(directoryNeed(declared, declared), work) !== undefined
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
