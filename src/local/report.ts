// The report that a call of the CLI or the library asks for.
import { changeOn, changeSince, stagedChange } from '../checkout/git-changes.js'
import { type Report, probe, probeChange } from '../probe/index.js'
import { type Given, InvalidSetting } from '../settings/entry.js'
import { SETTINGS } from '../settings/table.js'
import type { Location, RunOptions } from './location.js'
import { selectPlans } from './selection.js'

/** `isEmpty`: the call is for a change, and there is none. */
export async function reportFor(
  options: RunOptions,
  location: Location,
): Promise<{ report: Report; isEmpty?: boolean }> {
  const { root, repo } = location
  const { since, staged, operands } = options
  if (since === undefined && !staged) return { report: probe(repo, selectPlans(options, location)) }
  const local = since === undefined ? stagedChange(root, options.range) : changeSince(root, since)
  const change = { ...changeOn(repo.tree.disk, root, local), isStaged: since === undefined }
  const within = operands.length > 0 ? selectPlans(options, location) : undefined
  const report = await probeChange(repo, change, { within })
  return { report, isEmpty: change.files.length === 0 }
}

/** Throws if a scope that the call gives does not fit it. The settings file may name any, since it serves every run. */
export function demandFittingScope(overrides: Given, hasChange: boolean, changeOptions: string): void {
  const [scope] = overrides.get(SETTINGS.scope.key) ?? []
  if (scope && hasChange === (scope.value.toLowerCase() === 'all')) {
    throw new InvalidSetting(`${scope.where} is changed, affected or new with ${changeOptions}, and all without.`)
  }
}
