import type { DirectoryClaim } from '../command/claims.js'
import { MAX_PATH_LENGTH, Unreadable } from '../basics/limits.js'
import { isWithin, leavesRepository } from '../basics/paths.js'
import { type Anchor, anchorOf, startsAtTopLevel } from './anchors.js'
import { blocking, explain } from './missing.js'
import { resolve } from './resolve.js'
import type { Directory, Outcome, Scene } from './outcome.js'

export interface Arrival {
  outcome?: Outcome | undefined
  /** Where the command goes on; nowhere, when the claim did not resolve. */
  directory?: Directory
}

const REPOSITORY: Directory = {
  path: '.',
  real: '.',
  word: undefined,
  form: undefined,
  alternative: undefined,
  anchored: true,
  promised: undefined,
}

export function startOf({ projectRoot, tree }: Scene): Directory {
  const found = tree.lookup(projectRoot)
  const real = found.kind === 'directory' ? found.real : projectRoot
  const alternative = projectRoot === '.' ? undefined : '.'
  return {
    path: projectRoot,
    real,
    word: undefined,
    form: undefined,
    alternative,
    anchored: false,
    promised: undefined,
  }
}

/** `from` is undefined when the directory before this one did not resolve. */
export function groundDirectory(claim: DirectoryClaim, from: Directory | undefined, scene: Scene): Arrival {
  const { word, form, path: written } = claim
  const refuse = (verdict: Outcome['verdict'], details?: Partial<Outcome>): Arrival => ({
    outcome: { verdict, word, form, target: null, ...details },
  })
  const anchor: Anchor = written === undefined ? { from: 'dynamic' } : anchorOf(written, scene)
  const isCore = scene.settings.checks === 'core'
  // One finding says that the rest went unchecked; what follows from it needs no other.
  const followsAFinding = from === undefined && claim.at !== 'unknown'
  if (followsAFinding && (anchor.from === 'here' || anchor.from === 'dynamic' || claim.obstacle)) return {}

  // An absolute path is out of reach whether or not its failure is handled.
  const obstacle = anchor.from === 'absolute' && claim.obstacle === 'handled' ? undefined : claim.obstacle
  if (obstacle) return refuse('unsupported_form', { facts: { cause: obstacle } })
  if (claim.extended && isCore) return refuse('unsupported_form', { facts: { cause: 'core' }, checkableWith: 'checks' })
  if (anchor.from === 'absolute') {
    return refuse('outside_root', { facts: { cause: 'absolute' }, checkableWith: 'root-aliases' })
  }
  if (anchor.path === undefined) return refuse('dynamic_path', { checkableWith: settingFor(written ?? '', isCore) })
  const base = anchor.from === 'repository' ? REPOSITORY : from
  return base ? enter(claim, base, anchor.path, scene) : refuse('unsupported_form', { facts: { cause: 'origin' } })
}

/** The setting that would make a dynamic path literal. */
function settingFor(written: string, isCore: boolean): Outcome['checkableWith'] {
  if (written.startsWith('~/')) return 'root-aliases'
  return isCore && startsAtTopLevel(written) ? 'checks' : undefined
}

function enter(claim: DirectoryClaim, base: Directory, relative: string, scene: Scene): Arrival {
  const { tree } = scene
  const { word, form } = claim
  if (base.path.length > MAX_PATH_LENGTH) {
    throw new Unreadable(`goes past the limit of ${MAX_PATH_LENGTH} characters in a path`)
  }
  const { path, found } = resolve(claim.mode, base, relative, tree)
  const alternative = base.alternative === undefined ? undefined : tree.join(base.alternative, relative)
  const real = found.kind === 'directory' ? found.real : path
  const directory: Directory = { path, real, word, form, alternative, anchored: base.anchored, promised: undefined }
  const outcome = (verdict: Outcome['verdict'], facts?: Outcome['facts']): Outcome => ({
    verdict,
    form,
    word,
    target: path,
    facts,
  })

  if (base.promised !== undefined && isWithin(path, base.promised)) {
    return { outcome: outcome('pending_creation'), directory: { ...directory, promised: base.promised } }
  }
  if (isBareClimb(directory, scene)) return { outcome: outcome('outside_root', { cause: 'climb' }), directory }
  if (found.kind === 'directory') {
    if (claim.mode === 'physical') directory.path = real
    return { outcome: outcome('ok'), directory }
  }
  if (found.kind === 'outside') return { outcome: outcome('outside_root', { cause: 'link' }) }

  const alternatives = alternative === undefined ? [] : [alternative]
  const { verdict, facts } = explain({ kind: 'directory', paths: [path], alternatives }, scene)
  if (verdict === 'pending_creation') return { outcome: outcome(verdict), directory: { ...directory, promised: path } }
  return { outcome: outcome(verdict === 'missing' ? blocking('missing_dir', scene) : verdict, facts) }
}

/** The path ends at an ancestor of the project root. What lies there differs between machines and worktrees. */
export function isBareClimb({ path, anchored }: Directory, { projectRoot }: Scene): boolean {
  if (leavesRepository(path)) return path.endsWith('..')
  return !anchored && path !== projectRoot && isWithin(projectRoot, path)
}
