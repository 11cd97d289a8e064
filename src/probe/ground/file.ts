import { dig } from '../basics/collections.js'
import type { FileClaim, LibraryClaim } from '../command/claims.js'
import { child, isWithin, leavesRepository, parent, relativeTo } from '../basics/paths.js'
import { anchorOf } from './anchors.js'
import { nearest } from './manifest.js'
import { explain } from './missing.js'
import { pathOfKey } from '../promises/needs.js'
import type { Directory, Outcome, Scene } from './outcome.js'

/** Never committed, whether or not a `.gitignore` says so. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.git|\.?venv)(?:\/|$)/
/** jest and playwright read a filter as a regular expression. */
const PATTERN = /[|^+(]|\/\./

export function groundFile(claim: FileClaim, directory: Directory, scene: Scene): Outcome | undefined {
  const { tree } = scene
  const { rule, word, form, program } = claim
  const anchor = anchorOf(claim.path, scene)
  if (anchor.path === undefined || anchor.path === '') return undefined
  const fromHere = anchor.from === 'here'

  const pathsFrom = (base: string): string[] => {
    const path = tree.join(base, anchor.path)
    if (rule.inside && tree.lookup(path).kind === 'directory') return [child(path, rule.inside)]
    return [path, ...(rule.suffixes ?? []).map((suffix) => path + suffix)]
  }
  const paths = pathsFrom(fromHere ? directory.real : '.')
  const [target = ''] = paths
  const outcome = (verdict: Outcome['verdict'], facts?: Outcome['facts']): Outcome => {
    return { verdict, form, word, target, facts: { program, ...facts } }
  }

  if (directory.promised !== undefined && isWithin(target, directory.promised)) return outcome('pending_creation')
  if (INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside') return undefined
  if (paths.some((path) => tree.exists(path))) return outcome('ok')

  const alternatives = fromHere && directory.alternative !== undefined ? pathsFrom(directory.alternative) : []
  const { verdict, facts } = explain({ kind: 'file', paths, alternatives }, scene)
  if (verdict === 'pending_creation') return outcome(verdict)
  if (rule.match === 'filter') {
    const matched = matchFilter(
      isWithin(target, directory.real) ? relativeTo(directory.real, target) : target,
      directory,
      scene,
    )
    if (matched) return outcome(matched)
    if (PATTERN.test(word.path) || leavesRepository(target)) return undefined
  }
  if (claim.mayBeProse || facts.cause === 'ignored' || verdict === 'maybe_created') return undefined
  if (verdict !== 'missing') return outcome(verdict, facts)
  return outcome('path_missing', { ...facts, cause: rule.match === 'filter' ? 'filter' : 'absent' })
}

function matchFilter(filter: string, { real }: Directory, scene: Scene): 'ok' | 'pending_creation' | undefined {
  const { inventory, promises, site } = scene
  if (inventory.hasPathWith(real, filter)) return 'ok'
  const text = filter.toLowerCase()
  for (const key of promises.keysNear(site)) {
    const path = pathOfKey(key)
    const matches = path !== undefined && isWithin(path, real) && relativeTo(real, path).toLowerCase().includes(text)
    if (matches && promises.keeps([key], site)) return 'pending_creation'
  }
  return undefined
}

/** `cargo --lib` needs `src/lib.rs`, unless the manifest puts the library elsewhere or is a workspace's. */
export function groundLibrary(claim: LibraryClaim, directory: Directory, scene: Scene): Outcome | undefined {
  const file = nearest(scene.tree.upFrom(directory.real), ['Cargo.toml'], scene)
  if (file === undefined || directory.promised !== undefined) return undefined
  const data = scene.manifests.toml(file)
  if (!dig(data, 'package') || dig(data, 'lib', 'path') || dig(data, 'workspace', 'default-members')) return undefined
  const library = { ...claim, kind: 'file', program: 'cargo --lib', path: 'src/lib.rs', mayBeProse: false } as const
  const crate = { ...directory, real: parent(file), alternative: undefined }
  const outcome = groundFile({ ...library, rule: { match: 'path' } }, crate, scene)
  return outcome && { ...outcome, facts: { ...outcome.facts, written: '' } }
}
