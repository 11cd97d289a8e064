// Finding the phase that a user names.
import { baseName, child } from '../basics/paths.js'
import { sortNaturally } from '../basics/text.js'
import { PLANNING, isArchived, phaseOf } from '../plan/layout.js'
import { type PhaseNumber, phaseNumber, seriesOf } from '../plan/phase-numbers.js'
import { findPlans } from './find-plans.js'
import { foldersIn } from './phases.js'
import type { Tree } from './tree.js'

/** The `phases/` folders of the `.planning` nearest to `start`, its workstreams' too, or those of one workstream. */
export function nearestSeries(tree: Tree, start: string, workstream?: string): string[] {
  const planning = tree
    .upFrom(start)
    .map((folder) => child(folder, PLANNING))
    .find((folder) => tree.exists(folder))
  if (planning === undefined) return []
  const streams = foldersIn(tree, child(planning, 'workstreams'))
  if (workstream !== undefined) {
    return streams.flatMap((dir) => (baseName(dir) === workstream ? child(dir, 'phases') : []))
  }
  return [planning, ...streams].map((folder) => child(folder, 'phases')).filter((folder) => tree.exists(folder))
}

/** The phases that `name` may mean: those near `start` if there are any, else all the repository's, live ones first. */
export function findPhases(tree: Tree, start: string, name: string): string[] {
  const near = matching(
    name,
    nearestSeries(tree, start).flatMap((series) => foldersIn(tree, series)),
  )
  if (near.length > 0) return near
  const anywhere = matching(name, allPhases(tree))
  const live = anywhere.filter((dir) => !isArchived(dir))
  return live.length > 0 ? live : anywhere
}

/** The `phases/` folders anywhere in the repository that hold a live plan. */
export function allSeries(tree: Tree): string[] {
  return sortNaturally(new Set(allPhases(tree).flatMap((dir) => (isArchived(dir) ? [] : (seriesOf(dir) ?? [])))))
}

export function matching(name: string, folders: string[]): string[] {
  const exact = folders.filter((dir) => baseName(dir) === name)
  const wanted = phaseNumber(name)
  const isNumber = wanted !== undefined && name.endsWith(wanted.text)
  if (!isNumber) return exact
  const having = (keyOf: (number: PhaseNumber) => string | undefined): string[] =>
    folders.filter((dir) => {
      const number = seriesOf(dir) !== undefined || isArchived(dir) ? phaseNumber(baseName(dir)) : undefined
      return number && keyOf(number) === wanted.key && (!wanted.code || !number.code || wanted.code === number.code)
    })
  const numbered = having(({ key }) => key)
  const coded = numbered.filter((dir) => wanted.code && phaseNumber(baseName(dir))?.code)
  // `04-30-day-trial` may be phase 4 with no milestone.
  return [coded, numbered, exact, having(({ key }) => key.split('-')[0])].find((found) => found.length > 0) ?? []
}

function allPhases(tree: Tree): string[] {
  return sortNaturally(new Set(findPlans(tree, '.').files.map(phaseOf)))
}
