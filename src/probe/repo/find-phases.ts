// Finding the phase that a user names.
import { baseName, child } from '../basics/paths.js'
import { sortNaturally } from '../basics/text.js'
import { PLANNING, isArchived, phaseOf } from '../plan/layout.js'
import { phaseNumber, seriesOf } from '../plan/phases.js'
import { findPlans } from './find-plans.js'
import type { Tree } from './tree.js'

/** The `phases/` folders of the `.planning` nearest to `start`, its workstreams' too. */
export function nearestSeries(tree: Tree, start: string): string[] {
  const planning = tree
    .upFrom(start)
    .map((folder) => child(folder, PLANNING))
    .find((folder) => tree.exists(folder))
  if (planning === undefined) return []
  const streams = foldersIn(tree, child(planning, 'workstreams'))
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
  const numbered = folders.filter((dir) => {
    const number = phaseNumber(baseName(dir))
    const inSeries = seriesOf(dir) !== undefined || isArchived(dir)
    return inSeries && number?.key === wanted.key && (!wanted.code || !number.code || wanted.code === number.code)
  })
  const coded = numbered.filter((dir) => wanted.code && phaseNumber(baseName(dir))?.code)
  return [coded, numbered, exact].find((found) => found.length > 0) ?? []
}

export function foldersIn(tree: Tree, directory: string): string[] {
  const entries = [...tree.entries(directory)].filter(([, kind]) => kind !== 'file')
  return sortNaturally(entries.map(([name]) => child(directory, name)))
}

function allPhases(tree: Tree): string[] {
  return sortNaturally(new Set(findPlans(tree, '.').files.map(phaseOf)))
}
