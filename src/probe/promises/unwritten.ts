import { firstOf } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { baseName } from '../basics/paths.js'
import { field, listItems } from '../plan/frontmatter.js'
import { phaseOf } from '../plan/layout.js'
import { phaseNumber, quickFolderOf, seriesOf } from '../plan/phase-numbers.js'
import type { Plan } from '../plan/plan.js'
import { archivedPhases, foldersIn, phasesIn } from '../repo/phases.js'
import type { Repo } from '../repo/repo.js'
import { AMONG_QUICK_PLANS, IN_A_PHASE } from './naming.js'

/** `depends_on: none` names no plan. */
const NO_PLAN = /^(?:none|null|nothing|n\/a|~|-)?$/i

/** Whether the plan depends, however indirectly, on one that is not in the checkout. */
export function waitsForUnwrittenPlan(start: Plan, { tree, plans, budget }: Repo): boolean {
  const dir = phaseOf(start.file)
  const [quick, series] = [quickFolderOf(dir), seriesOf(dir)]
  const { idsOf, readingsOf } = quick === undefined ? IN_A_PHASE : AMONG_QUICK_PLANS
  const others =
    series === undefined ? [] : [...phasesIn(tree, series), ...archivedPhases(tree, series)].map((phase) => phase.dir)
  const isOwn = (file: string): boolean => quick !== undefined || phaseOf(file) === dir

  const byId = new Map<string, string>()
  for (const file of [dir, ...others, ...(quick === undefined ? [] : foldersIn(tree, quick))].flatMap((phase) =>
    plans.filesOf(phase),
  )) {
    // A number alone is that of a plan in the same phase.
    for (const id of idsOf(file)) if (!byId.has(id) && (isOwn(file) || id.includes('-'))) byId.set(id, file)
  }
  // An entry may also name an earlier phase as a whole.
  const phases = new Set(others.filter((other) => other !== dir).map((other) => phaseNumber(baseName(other))?.key))

  const reached = new Set([start.file])
  for (const file of reached) {
    const plan = plans.read(file)
    const entries = plan instanceof Unreadable ? [] : listItems(field(plan.frontmatter, 'depends_on'))
    budget.spend('indexEntry', entries.length)
    for (const entry of entries.filter((text) => !NO_PLAN.test(text))) {
      const needed = firstOf(readingsOf(entry), (id) => byId.get(id))
      const namesPhase = /phase|^\d+[-_][a-z]/i.test(entry) && readingsOf(entry).some((id) => phases.has(id))
      if (needed === undefined && !namesPhase) return true
      if (needed !== undefined && isOwn(needed)) reached.add(needed)
    }
  }
  return false
}
