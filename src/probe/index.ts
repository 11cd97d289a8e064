// All that the folders outside may import from the probe.

// What users set and see.
export * from './contract/reasons.js'
export * from './contract/report.js'
export * from './contract/settings.js'

// Opening a checkout.
export type { Disk, EntryKind } from './repo/disk.js'
export { type Repo, openRepo } from './repo/repo.js'
export { settingsFileIn } from './repo/settings-file.js'
export { isExecuted } from './repo/states.js'
export { Submodules } from './repo/submodules.js'
export { Tree } from './repo/tree.js'

// Choosing plans.
export { type Base, type Change, type ChangedPath, type Fetch, type History, editsSettings } from './change/change.js'
export type { Selection } from './check/selection.js'
export { PLANNING, isArchived, isPlan, mayBePlan, phaseNumber, phaseOf } from './plan/layout.js'
export { type IsNamedBy, inUsualForm, planMatcher } from './plan/matcher.js'
export { hidesPlans } from './repo/find-plans.js'
export { allSeries, findPhases, foldersIn, matching, nearestPlanning, seriesIn } from './repo/phases.js'

// The runs.
export { assemble, uncheckedReport } from './report/to-report.js'
export { type Alias, findAliases } from './runs/find-aliases.js'
export * from './runs/probe.js'

// Reading a user's text as the probe does.
export { isRootAlias } from './repo/aliases.js'
export { unwrap } from './shell/source.js'
