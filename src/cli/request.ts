// What the CLI and the library both ask for, and the report on it.
import { changeOn, changeSince, stagedChange } from '../checkout/git-changes.js'
import { probeChange } from '../probe/change.js'
import { probe } from '../probe/probe.js'
import type { Report } from '../probe/report/report.js'
import { type Given, InvalidSetting } from '../settings/entry.js'
import { SETTINGS } from '../settings/table.js'
import type { Location } from './location.js'
import { selectPlans } from './selection.js'

export interface Request {
  /** What the operands and `project-root` are relative to. */
  cwd: string
  /** Plans or folders; for `explain`, the reason. */
  operands: string[]
  phase?: string | undefined
  workstream?: string | undefined
  since?: string | undefined
  staged?: boolean | undefined
  /** What is staged is held against the point where the branch left this ref, and not against HEAD. */
  stagedSince?: string | undefined
  /** The operands are any files, and those that a search for plans would not find are passed over. */
  ifPlan?: boolean | undefined
  folders: { root?: string; workspace?: string }
  /** What replaces a key of the settings file. */
  overrides: Given
}

/** `isEmpty`: the request is for a change, and there is none. */
export async function reportFor(request: Request, location: Location): Promise<{ report: Report; isEmpty?: boolean }> {
  const { root, repo } = location
  const { since, staged, operands } = request
  if (since === undefined && !staged) return { report: probe(repo, selectPlans(request, location)) }
  const change = changeOn(
    repo.tree.disk,
    since === undefined ? stagedChange(root, request.stagedSince) : changeSince(root, since),
  )
  const report = await probeChange(repo, change, operands.length > 0 ? selectPlans(request, location) : undefined)
  return { report, isEmpty: change.files.length === 0 }
}

/** The settings file may name any scope, since it serves every kind of run. A call's own must fit the call. */
export function demandFittingScope(overrides: Given, hasChange: boolean): void {
  const scope = overrides.get(SETTINGS.scope.key)?.[0]?.value.toLowerCase()
  if (scope !== undefined && hasChange === (scope === 'all')) {
    throw new InvalidSetting('--scope is changed, affected or new with --since or --staged, and all without.')
  }
}
