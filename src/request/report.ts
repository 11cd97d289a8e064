// The report on a request.
import { changeOn, changeSince, stagedChange } from '../checkout/git-changes.js'
import { probeChange } from '../probe/change.js'
import { probe } from '../probe/probe.js'
import type { Report } from '../probe/report/report.js'
import { type Given, InvalidSetting } from '../settings/entry.js'
import { SETTINGS } from '../settings/table.js'
import type { Location, Request } from './location.js'
import { selectPlans } from './selection.js'

/** `isEmpty`: the request is for a change, and there is none. */
export async function reportFor(request: Request, location: Location): Promise<{ report: Report; isEmpty?: boolean }> {
  const { root, repo } = location
  const { since, staged, operands } = request
  if (since === undefined && !staged) return { report: probe(repo, selectPlans(request, location)) }
  const local = since === undefined ? stagedChange(root, request.range) : changeSince(root, since)
  const change = changeOn(repo.tree.disk, local)
  const report = await probeChange(repo, change, operands.length > 0 ? selectPlans(request, location) : undefined)
  return { report, isEmpty: change.files.length === 0 }
}

/** The settings file may name any scope, since it serves every kind of run. A call's own must fit the call. */
export function demandFittingScope(overrides: Given, hasChange: boolean, changeOptions: string): void {
  const [scope] = overrides.get(SETTINGS.scope.key) ?? []
  if (scope && hasChange === (scope.value.toLowerCase() === 'all')) {
    throw new InvalidSetting(`${scope.where} is changed, affected or new with ${changeOptions}, and all without.`)
  }
}
