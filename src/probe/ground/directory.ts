import { MAX_PATH_LENGTH, Unreadable } from '../../basics/limits.js'
import { isWithin, leavesRepository } from '../../basics/paths.js'
import type { DirectoryClaim } from '../command/claims.js'
import { type Fault, fault } from '../faults/fault.js'
import type { CommandContext } from './command-context.js'
import { blockerOrStale, explain } from './missing.js'
import { type Directory, type Grounded, OK, type Result, UNCHECKED, pending } from './outcome.js'
import { type Anchor, anchorOf, resolve } from './resolve.js'

const REPOSITORY: Directory = { path: '.', real: '.', anchored: true }

export function startOf({ projectRoot, repo }: CommandContext): Directory {
  const found = repo.tree.lookup(projectRoot)
  const real = found.kind === 'directory' ? found.real : projectRoot
  return { path: projectRoot, real, alternative: projectRoot === '.' ? undefined : '.', anchored: false }
}

/** `from` is undefined when the directory before this one did not resolve. */
export function groundDirectory(claim: DirectoryClaim, from: Directory | undefined, context: CommandContext): Grounded {
  const { word, form, path: written, withheld } = claim
  const refuse = (why: Fault, checkableWith?: Fault['checkableWith']): Grounded => ({
    outcome: { kind: 'directory', form, word, target: null, checkableWith, ...why },
  })
  const anchor: Anchor = written === undefined || withheld ? { from: 'dynamic' } : anchorOf(written, context)
  const isRooted = anchor.from === 'repository' || anchor.from === 'absolute'
  // The directory before this one already has a finding, which says that the rest went unchecked.
  const followsAFinding = from === undefined && claim.at !== 'unknown'
  const startsAnew = isRooted && (claim.obstacle === undefined || claim.obstacle === 'core')
  if (followsAFinding && !startsAnew) return { outcome: { kind: 'directory', form, word, target: null, ...UNCHECKED } }

  // An absolute path is out of reach whether or not its failure is handled.
  const obstacle = anchor.from === 'absolute' && claim.obstacle === 'handled' ? undefined : claim.obstacle
  if (obstacle) return refuse(fault('unsupported_form', { word, obstacle }), obstacle === 'core' ? 'checks' : undefined)
  if (anchor.from === 'absolute') {
    return refuse(fault('outside_root', { thing: { word, path: null }, way: 'absolute' }), 'root-aliases')
  }
  if (anchor.path === undefined) {
    const setting = withheld ? 'checks' : written?.startsWith('~/') ? 'root-aliases' : undefined
    return refuse(fault('dynamic_path', { word }), setting)
  }
  const base = anchor.from === 'repository' ? REPOSITORY : from
  return base
    ? enter(claim, base, anchor.path, context)
    : refuse(fault('unsupported_form', { word, obstacle: 'origin' }))
}

function enter(claim: DirectoryClaim, base: Directory, relative: string, context: CommandContext): Grounded {
  const { tree } = context.repo
  const { word, form } = claim
  if (base.path.length > MAX_PATH_LENGTH) {
    throw new Unreadable(`goes past the limit of ${MAX_PATH_LENGTH} characters in a path`)
  }
  const { path, found } = resolve(claim.mode, base, relative, tree)
  const alternative = base.alternative === undefined ? undefined : tree.join(base.alternative, relative)
  const real = found.kind === 'directory' ? found.real : path
  const directory: Directory = { path, real, word, form, alternative, anchored: base.anchored }
  const thing = { word, path }
  const ends = (result: Result, reached?: Directory): Grounded => {
    return { outcome: { kind: 'directory', form, word, target: path, ...result }, directory: reached }
  }

  const { promised } = base
  if (promised && isWithin(path, promised.path)) return ends(pending(promised.by), { ...directory, promised })
  if (isBareClimb(directory, context)) return ends(fault('outside_root', { thing, way: 'climb' }), directory)
  if (found.kind === 'directory') return ends(OK, claim.mode === 'physical' ? { ...directory, path: real } : directory)
  if (found.kind === 'file' && claim.orFile) return ends(OK)
  if (found.kind === 'outside') return ends(fault('outside_root', { thing, way: 'link' }))

  const alternatives = alternative === undefined ? [] : [alternative]
  const missing = { thing, word, paths: [path], alternatives, way: { relative, from: base }, blocked: claim }
  const why = explain({ kind: 'directory', ...missing }, context)
  if (why.result === 'pending_creation') return ends(why, { ...directory, promised: { path, by: why.by } })
  if (tree.mayComeBack(path)) return ends(fault('outside_root', { thing, way: 'return' }))
  if (why.result !== 'missing') return ends(why)
  if (claim.doubt) return ends(fault('unsupported_form/missing', { thing, obstacle: claim.doubt }))
  const unexcused = blockerOrStale(thing, why, (absence) => fault('missing_dir', { thing, ...absence }))
  return ends({ ...unexcused, related: why.related })
}

/** The path ends at an ancestor of the project root. What lies there differs between machines and worktrees. */
export function isBareClimb({ path, anchored }: Directory, { projectRoot }: CommandContext): boolean {
  if (leavesRepository(path)) return path.endsWith('..')
  return !anchored && path !== projectRoot && isWithin(projectRoot, path)
}
