import type { DirectoryClaim } from '../command/claims.js'
import { child, isWithin, leavesRepository } from '../paths.js'
import type { Lookup } from '../tree.js'
import { type Anchor, anchorOf, startsAtTopLevel } from './anchors.js'
import { blocking, explain } from './missing.js'
import type { Directory, Outcome, Scene } from './scene.js'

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
  return { ...REPOSITORY, path: projectRoot, real, alternative: projectRoot === '.' ? undefined : '.', anchored: false }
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

  if (claim.obstacle) return refuse('unsupported_form', { facts: { cause: claim.obstacle } })
  if (claim.extended && isCore) return refuse('unsupported_form', { facts: { cause: 'core' }, checkableWith: 'checks' })
  if (anchor.from === 'absolute') {
    return refuse('outside_root', { facts: { cause: 'absolute' }, checkableWith: 'root-aliases' })
  }
  if (anchor.path === undefined) {
    const setting = written?.startsWith('~/')
      ? 'root-aliases'
      : isCore && startsAtTopLevel(written ?? '')
        ? 'checks'
        : undefined
    return refuse('dynamic_path', { checkableWith: setting })
  }
  const base = anchor.from === 'repository' ? REPOSITORY : from
  return base ? enter(claim, base, anchor.path, scene) : refuse('unsupported_form', { facts: { cause: 'origin' } })
}

function enter(claim: DirectoryClaim, base: Directory, relative: string, scene: Scene): Arrival {
  const { tree } = scene
  const { word, form } = claim
  const { path, found } = resolve(claim.mode, base, relative, scene)
  const alternative = base.alternative === undefined ? undefined : tree.join(base.alternative, relative)
  const reached = { ...base, path, real: path, word, form, alternative, promised: undefined }
  const outcome = { word, form, target: path }

  if (base.promised !== undefined && isWithin(path, base.promised)) {
    return { outcome: { ...outcome, verdict: 'pending_creation' }, directory: { ...reached, promised: base.promised } }
  }
  if (isBareClimb(reached, scene)) {
    return { outcome: { ...outcome, verdict: 'outside_root', facts: { cause: 'climb' } }, directory: reached }
  }
  if (found.kind === 'directory')
    return { outcome: { ...outcome, verdict: 'ok' }, directory: { ...reached, real: found.real } }
  if (found.kind === 'outside') return { outcome: { ...outcome, verdict: 'outside_root', facts: { cause: 'link' } } }

  const alternatives = alternative === undefined ? [] : [alternative]
  const { verdict, facts } = explain({ kind: 'directory', paths: [path], alternatives }, scene)
  return {
    outcome: { ...outcome, verdict: verdict === 'missing' ? blocking('missing_dir', scene) : verdict, facts },
    ...(verdict === 'pending_creation' && { directory: { ...reached, promised: path } }),
  }
}

/** Resolves as bash does: by text if that leads to a directory, else through the links. */
function resolve(
  mode: DirectoryClaim['mode'],
  base: Directory,
  relative: string,
  { tree }: Scene,
): { path: string; found: Lookup } {
  const start = mode === 'shell' ? base.path : base.real
  const path = tree.join(start, relative)
  if (base.promised !== undefined || !relative.split('/').includes('..')) return { path, found: tree.lookup(path) }

  const physical = tree.lookup(child(base.real, relative))
  // The shell cannot climb back out of a folder that is not there: `cd gone/../web` fails.
  const detour = physical.kind === 'missing' && mode !== 'program' && !isWithin(physical.real, physical.gap)
  if (detour && physical.cause !== 'beyond-workspace') return { path: physical.gap, found: physical }
  const logical = tree.lookup(path)
  if (physical.kind === 'missing' || physical.kind === 'file') return { path, found: logical }
  if (mode !== 'physical' && logical.kind === 'directory') return { path, found: logical }
  return { path: physical.kind === 'directory' ? physical.real : path, found: physical }
}

/** The path ends at an ancestor of the project root. What lies there differs between machines and worktrees. */
export function isBareClimb({ path, anchored }: Directory, { projectRoot }: Scene): boolean {
  if (leavesRepository(path)) return path.endsWith('..')
  return !anchored && path !== projectRoot && isWithin(projectRoot, path)
}
