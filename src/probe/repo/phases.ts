// The phases that a checkout holds, in order.
import { baseName, child, parent } from '../basics/paths.js'
import { compareText, naturalKey, sortNaturally } from '../basics/text.js'
import { isPlan, phaseOf } from '../plan/layout.js'
import { type PhaseNumber, phaseNumber } from '../plan/phase-numbers.js'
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

export function foldersIn(tree: Tree, directory: string): string[] {
  const entries = [...tree.entries(directory)].filter(([, kind]) => kind !== 'file')
  return sortNaturally(entries.map(([name]) => child(directory, name)))
}

function inOrder(folders: Iterable<string>): Phase[] {
  return [...folders]
    .map((dir) => ({ dir, number: phaseNumber(baseName(dir)), milestone: milestoneKey(parent(dir)) }))
    .sort(
      (a, b) =>
        compareText(a.milestone, b.milestone) ||
        compareText(a.number?.key ?? '', b.number?.key ?? '') ||
        compareText(a.dir, b.dir),
    )
}

/** Orders by version, whether the folder is `milestones/v1.2-phases` or `archive/v1.2/phases`. */
function milestoneKey(folder: string): string {
  return naturalKey(folder.replace(/^.*\/(?:archive|milestones)(?:\/|$)/i, '').replace(/[/-]?phases$/i, ''))
}
