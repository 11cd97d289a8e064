import { MAX_PATH_LENGTH, Unreadable } from '../basics/limits.js'
import { isWithin, leavesRepository } from '../basics/paths.js'
import type { DirectoryClaim } from '../command/claims.js'
import { type Anchor, anchorOf } from './anchors.js'
import type { CommandContext } from './command-context.js'
import { describeTarget, faults } from './faults.js'
import { explain, repeatsTheWay, staleTarget } from './missing.js'
import { type Directory, type Fault, type Grounded, OK, type Outcome, type Verdict, pending } from './outcome.js'
import { resolve } from './resolve.js'

const REPOSITORY: Directory = { path: '.', real: '.', anchored: true }

export function startOf({ projectRoot, repo }: CommandContext): Directory {
  const found = repo.tree.lookup(projectRoot)
  const real = found.kind === 'directory' ? found.real : projectRoot
  return { path: projectRoot, real, alternative: projectRoot === '.' ? undefined : '.', anchored: false }
}

/** `from` is undefined when the directory before this one did not resolve. */
export function groundDirectory(claim: DirectoryClaim, from: Directory | undefined, context: CommandContext): Grounded {
  const { word, form, path: written, withheld } = claim
  const refuse = (fault: Fault): Grounded => ({ outcome: { kind: 'directory', form, word, target: null, ...fault } })
  const anchor: Anchor = written === undefined || withheld ? { from: 'dynamic' } : anchorOf(written, context)
  const isRooted = anchor.from === 'repository' || anchor.from === 'absolute'
  // One finding says that the rest went unchecked; what follows from it needs no other.
  const followsAFinding = from === undefined && claim.at !== 'unknown'
  if (followsAFinding && (!isRooted || (claim.obstacle && claim.obstacle !== 'core'))) return {}

  // An absolute path is out of reach whether or not its failure is handled.
  const obstacle = anchor.from === 'absolute' && claim.obstacle === 'handled' ? undefined : claim.obstacle
  if (obstacle) return refuse(faults.unsupportedForm(word, obstacle))
  if (anchor.from === 'absolute') return refuse(faults.outsideRoot(describeTarget(word, null), 'absolute'))
  if (anchor.path === undefined) {
    return refuse(
      faults.dynamicPath(word, withheld ? 'checks' : written?.startsWith('~/') ? 'root-aliases' : undefined),
    )
  }
  const base = anchor.from === 'repository' ? REPOSITORY : from
  return base ? enter(claim, base, anchor.path, context) : refuse(faults.unsupportedForm(word, 'origin'))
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
  const outcome = (verdict: Verdict): Outcome => ({ kind: 'directory', form, word, target: path, ...verdict })

  if (base.promised !== undefined && isWithin(path, base.promised.path)) {
    return { outcome: outcome(pending(base.promised.by)), directory: { ...directory, promised: base.promised } }
  }
  if (isBareClimb(directory, context)) {
    return { outcome: outcome(faults.outsideRoot(describeTarget(word, path), 'climb')), directory }
  }
  if (found.kind === 'directory') {
    return { outcome: outcome(OK), directory: claim.mode === 'physical' ? { ...directory, path: real } : directory }
  }
  if (found.kind === 'file' && claim.orFile) return { outcome: outcome(OK) }
  const thing = describeTarget(word, path)
  if (found.kind === 'outside') return { outcome: outcome(faults.outsideRoot(thing, 'link')) }

  const alternatives = alternative === undefined ? [] : [alternative]
  const noScriptMakesIt = repeatsTheWay(relative, base, context)
  const why = explain(
    { kind: 'directory', thing, paths: [path], alternatives, noScriptMakesIt, wouldBlock: true },
    context,
  )
  if (why.verdict === 'pending_creation') {
    return { outcome: outcome(why), directory: { ...directory, promised: { path, by: why.by } } }
  }
  if (tree.mayComeBack(path)) return { outcome: outcome(faults.outsideRoot(thing, 'return')) }
  if (why.verdict !== 'missing') return { outcome: outcome(why) }
  if (claim.doubt) return { outcome: outcome(faults.unsupportedForm(word, claim.doubt)) }
  return { outcome: outcome(staleTarget(thing, why, context) ?? faults.missingDir(thing, why)) }
}

/** The path ends at an ancestor of the project root. What lies there differs between machines and worktrees. */
export function isBareClimb({ path, anchored }: Directory, { projectRoot }: CommandContext): boolean {
  if (leavesRepository(path)) return path.endsWith('..')
  return !anchored && path !== projectRoot && isWithin(projectRoot, path)
}
