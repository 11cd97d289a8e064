import { changeSince, stagedChange } from '../checkout/git-changes.js'
import { overlay } from '../checkout/overlay.js'
import { baseName, parent } from '../probe/basics/paths.js'
import { planMatcher } from '../probe/plan/matcher.js'
import { type Selection, exposedPlans, probe, withoutBase } from '../probe/probe.js'
import type { Report } from '../probe/report/report.js'
import type { Call } from './call.js'
import type { Location } from './location.js'
import { selectPlans } from './selection.js'

/** The report for `--since` and `--staged`. PATH narrows the plans. */
export function probeChange(call: Call, location: Location): Report {
  const { root, tree, settings } = location
  const change = call.since === undefined ? stagedChange(root) : changeSince(root, call.since)
  const changed = [...change.undo.keys()]
  const isThere = (file: string): boolean => tree.entries(parent(file)).has(baseName(file))
  const plans = new Set(changed.filter(planMatcher(settings.plans).isCandidate).filter(isThere))

  const named = call.operands.length > 0 ? selectPlans(call, location) : undefined
  const selection: Selection = named
    ? { ...named, files: named.files.filter((file) => plans.has(file) || !tree.exists(file)) }
    : { files: [...plans] }
  if (settings.scope !== 'affected' || changed.length === 0) return probe(tree, selection, settings)

  const exposed = exposedPlans(tree, named ?? selectPlans(call, location), changed, settings)
  const whole: Selection = {
    ...selection,
    problems: [...(selection.problems ?? []), ...exposed.problems],
    affected: { files: exposed.files, base: overlay(tree.disk, change.undo) },
  }
  const report = probe(tree, whole, settings)
  return change.failure === undefined ? report : probe(tree, withoutBase(whole, change.failure), settings)
}
