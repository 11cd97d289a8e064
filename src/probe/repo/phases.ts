// The phases that a checkout holds, in order, and the one that a user names.
import { baseName, child, parent } from '../../basics/paths.js'
import { compareText, naturalKey, sortNaturally } from '../../basics/text.js'
import {
  PLANNING,
  type PhaseNumber,
  isArchived,
  isPlan,
  phaseNumber,
  phaseOf,
  projectRootOf,
  quickFolderOf,
  seriesOf,
} from '../plan/layout.js'
import { findPlans } from './find-plans.js'
import type { Plans } from './plans.js'
import type { Tree } from './tree.js'

export interface Phase {
  dir: string
  number: PhaseNumber | undefined
}

/** The folders of a `phases/` folder in order, those with no number first. */
export function phasesIn(tree: Tree, series: string): Phase[] {
  return inOrder(foldersIn(tree, series))
}

/** The phases that were archived from a `phases/` folder, in milestone order. */
export function archivedPhases(tree: Tree, series: string): Phase[] {
  const files = ['archive', 'milestones'].flatMap((name) => [...tree.walk(child(parent(series), name))])
  return inOrder(new Set(files.filter(isPlan).map(phaseOf)))
}

/** The plans of a `phases/` or a `quick/` folder, in order. */
export function plansInHome({ tree, plans }: { tree: Tree; plans: Plans }, home: string): string[] {
  const folders = phasesIn(tree, home).map(({ dir }) => dir)
  return (baseName(home) === 'quick' ? [home, ...folders] : folders).flatMap((folder) => plans.filesOf(folder))
}

/** For a phase, the `quick/` folders of its workstream and of its `.planning`. For a quick task, the `phases/` folder. */
export function homesBeside(phase: string): string[] {
  const [series, quick] = [seriesOf(phase), quickFolderOf(phase)]
  if (quick !== undefined) return [child(parent(quick), 'phases')]
  if (series === undefined) return []
  return [...new Set([parent(series), child(projectRootOf(phase), PLANNING)])].map((folder) => child(folder, 'quick'))
}

export function foldersIn(tree: Tree, directory: string): string[] {
  const entries = [...tree.entries(directory)].filter(([, kind]) => kind !== 'file')
  return sortNaturally(entries.map(([name]) => child(directory, name)))
}

function inOrder(folders: Iterable<string>): Phase[] {
  const phases = [...folders].map((dir) => ({
    dir,
    number: phaseNumber(baseName(dir)),
    milestone: milestoneKey(parent(dir)),
  }))
  const byNumber = (a: Phase, b: Phase): number => compareText(a.number?.key ?? '', b.number?.key ?? '')
  return phases.sort((a, b) => compareText(a.milestone, b.milestone) || byNumber(a, b) || compareText(a.dir, b.dir))
}

/** Orders by version, whether the folder is `milestones/v1.2-phases` or `archive/v1.2/phases`. */
function milestoneKey(folder: string): string {
  return naturalKey(folder.replace(/^.*\/(?:archive|milestones)(?:\/|$)/i, '').replace(/[/-]?phases$/i, ''))
}

export function nearestPlanning(tree: Tree, start: string): string | undefined {
  return tree
    .upFrom(start)
    .map((folder) => child(folder, PLANNING))
    .find((folder) => tree.exists(folder))
}

/** The `phases/` folders of a `.planning` or of a project in it, with those of its workstreams. */
export function seriesIn(tree: Tree, planning: string | undefined): string[] {
  const homes = planning === undefined ? [] : [planning, ...foldersIn(tree, child(planning, 'workstreams'))]
  return homes.map((folder) => child(folder, 'phases')).filter((folder) => tree.exists(folder))
}

/** The phases that `name` may mean: those near `start` if there are any, else all the repository's, live ones first. */
export function findPhases(tree: Tree, start: string, name: string): string[] {
  const folders = seriesIn(tree, nearestPlanning(tree, start)).flatMap((series) => foldersIn(tree, series))
  const near = matching(name, folders)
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
