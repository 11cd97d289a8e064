// Finding plans.
import { type Problem, Unreadable, attempt, generalProblem } from '../../basics/limits.js'
import { baseName, isWithin, leavesRepository, parent } from '../../basics/paths.js'
import { compareText } from '../../basics/text.js'
import { PLANNING, isPlan } from '../plan/layout.js'
import { Submodules } from './submodules.js'
import type { Tree } from './tree.js'

export interface Found {
  files: string[]
  problems: Problem[]
}

/** `.planning`, and the folders in it that GSD keeps plans in. */
const MAY_HOLD_PLANS = /(?:^|\/)\.planning(?:\/(?:[^/]+\/){0,3}(?:phases|quick|workstreams)(?:\/[^/]+)?)?$/

const UNFETCHED =
  'a submodule that is not checked out, so no plan in it was checked. ' +
  'Give actions/checkout "submodules: true", or run "git submodule update --init".'

const NOT_LOOKED_INTO = {
  unlisted: 'cannot be listed, so no plan in it was checked',
  unfetched: `is ${UNFETCHED}`,
  intoUnfetched: `links into ${UNFETCHED}`,
  outside:
    'links out of the workspace, so no plan in it was checked. ' +
    'Keep the plans inside the workspace, or in the CLI widen it with --workspace.',
  deadLink: 'links to a folder that is not there, so no plan in it was checked',
}

/** The problem is with a place where GSD keeps plans, and not with just any folder. */
export function hidesPlans({ file }: Problem): boolean {
  return file?.includes(PLANNING) === true
}

/** Every plan below `start`, and each place where plans may be that could not be looked into. */
export function findPlans(tree: Tree, start: string, matches = isPlan): Found {
  const files: string[] = []
  const problems: Problem[] = []
  const submodules = new Submodules(tree)
  const report = (file: string, why: keyof typeof NOT_LOOKED_INTO): void => {
    problems.push({ file, line: null, message: NOT_LOOKED_INTO[why] })
  }
  function canList(folder: string): boolean {
    const listed = !(attempt(() => tree.entries(folder)) instanceof Unreadable)
    if (!listed) report(folder, 'unlisted')
    else if (MAY_HOLD_PLANS.test(folder) && attempt(() => submodules.hides(folder))) report(folder, 'unfetched')
    return listed
  }

  // A link that stays inside the repository leads to plans that the walk finds where they really are.
  const starts = [start]
  const followed = new Set<string>()
  function follow(link: string): void {
    const found = tree.lookup(link)
    if (found.kind === 'file') return
    if (found.kind !== 'outside' && !leavesRepository(found.real)) {
      if (attempt(() => submodules.hides(link))) report(link, 'intoUnfetched')
    } else if (found.kind !== 'directory') report(link, found.kind === 'outside' ? 'outside' : 'deadLink')
    else if (!followed.has(found.real)) {
      followed.add(found.real)
      starts.push(link)
    }
  }

  for (const folder of starts) {
    for (const file of canList(folder) ? tree.walk(folder, canList) : []) {
      if (matches(file)) files.push(file)
      else if (MAY_HOLD_PLANS.test(file) && tree.entries(parent(file)).get(baseName(file)) === 'link') follow(file)
    }
  }
  problems.sort((a, b) => compareText(a.file ?? '', b.file ?? ''))
  // Those that a sparse checkout left out are selected too, so that each is reported as unreadable.
  const omitted = attempt(() => tree.disk.leftOut())
  if (omitted instanceof Unreadable) {
    return { files, problems: [...problems, generalProblem(`The search for plans ${omitted.message}`)] }
  }
  return { files: [...files, ...omitted.filter((file) => matches(file) && isWithin(file, start))], problems }
}
