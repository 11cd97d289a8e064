import { join } from '../basics/paths.js'
import type { Facts } from '../reasons.js'
import type { Lookup } from '../repo/tree.js'
import { type Need, directoryNeed, fileNeed } from '../promises/needs.js'
import type { Outcome, Scene } from './outcome.js'

export type Absent = Extract<Lookup, { kind: 'missing' }>

export interface Missing {
  kind: 'directory' | 'manifest' | 'file'
  /** Any one of these would have done. */
  paths: readonly string[]
  /** The same, had the command started at the repository root. */
  alternatives: readonly string[]
}

export interface Explanation {
  /** `missing` when nothing excuses it. */
  verdict: Outcome['verdict'] | 'missing'
  facts: Partial<Facts>
}

/** Why something that is missing may be fine all the same. The first reason that applies wins. */
export function explain({ kind, paths, alternatives }: Missing, scene: Scene): Explanation {
  const { tree, promises, omissions, effects, site, projectRoot } = scene
  const absent = paths.map((path) => absence(path, scene))
  const needOf = (candidates: Absent[]): Need =>
    candidates
      .filter(({ cause }) => cause !== 'file')
      .flatMap(({ real, gap }) => (kind === 'directory' ? directoryNeed(real, gap) : fileNeed(real, gap)))
  const first = <T>(find: (candidate: Absent) => T | undefined): T | undefined =>
    absent.map(find).find((found) => found !== undefined)
  const isThere = (path: string, anyCase = false): boolean => {
    const found = tree.lookup(path, { anyCase }).kind
    return kind === 'file' ? found === 'file' || found === 'directory' : found === (kind === 'manifest' ? 'file' : kind)
  }

  const need = needOf(absent)
  if (promises.keeps(need, site)) return { verdict: 'pending_creation', facts: {} }
  if (paths.some((path) => isThere(path, true))) return { verdict: 'case_mismatch', facts: {} }

  const omission = first(({ real, cause }) => (cause === 'file' ? undefined : omissions.explain(real, projectRoot)))
  if (omission) return { verdict: 'not_in_checkout', facts: { cause: omission } }

  const creation = first(({ real, gap, cause }) =>
    cause === 'file' ? undefined : effects.mayCreate(real, gap, kind === 'manifest'),
  )
  if (creation) return { verdict: 'maybe_created', facts: { cause: creation } }

  if (projectRoot !== '.') {
    // A planner who starts at the repository root declares its files from there too.
    const asDeclared = [...paths, ...alternatives].map((path) => join(projectRoot, path))
    const elsewhere = needOf([...alternatives, ...asDeclared].map((path) => absence(path, scene)))
    if (alternatives.some((path) => isThere(path)) || promises.keeps(elsewhere, site)) {
      return { verdict: 'ambiguous_root', facts: {} }
    }
  }
  return { verdict: 'missing', facts: { cause: absent[0]?.cause, declaredBy: promises.declaredBy(need, site) } }
}

/** What would be a blocker is only a record in a plan that was already executed. */
export function blocking(reason: 'missing_dir' | 'no_manifest', { library, site }: Scene): Outcome['verdict'] {
  return library.isExecuted(site.plan.file) ? 'stale_target' : reason
}

/** A path that holds the wrong kind of thing counts as one with a file in its place: nothing can promise it. */
function absence(path: string, { tree }: Scene): Absent {
  const found = tree.lookup(path)
  return found.kind === 'missing' ? found : { kind: 'missing', real: path, gap: path, cause: 'file' }
}
