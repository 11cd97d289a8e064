// The phases that a checkout holds, in order.
import { baseName, child, parent } from '../basics/paths.js'
import { compareText, naturalKey } from '../basics/text.js'
import { isPlan, phaseOf } from '../plan/layout.js'
import { type PhaseNumber, phaseNumber } from '../plan/phases.js'
import type { Tree } from './tree.js'

export interface Phase {
  dir: string
  number: PhaseNumber
}

/** The numbered folders of a `phases/` folder, in order. */
export function phasesIn(tree: Tree, series: string): Phase[] {
  const folders = [...tree.entries(series)].filter(([, kind]) => kind !== 'file')
  return inOrder(folders.map(([name]) => child(series, name)))
}

/** The phases that were archived from a `phases/` folder, in milestone order. */
export function archivedPhases(tree: Tree, series: string): Phase[] {
  const files = ['archive', 'milestones'].flatMap((name) => [...tree.walk(child(parent(series), name))])
  return inOrder(new Set(files.filter(isPlan).map(phaseOf)))
}

function inOrder(folders: Iterable<string>): Phase[] {
  return [...folders]
    .flatMap((dir) => {
      const number = phaseNumber(baseName(dir))
      return number ? [{ dir, number, milestone: milestoneKey(parent(dir)) }] : []
    })
    .sort(
      (a, b) =>
        compareText(a.milestone, b.milestone) || compareText(a.number.key, b.number.key) || compareText(a.dir, b.dir),
    )
}

/** Orders by version, whether the folder is `milestones/v1.2-phases` or `archive/v1.2/phases`. */
function milestoneKey(folder: string): string {
  return naturalKey(folder.replace(/^.*\/(?:archive|milestones)(?:\/|$)/i, '').replace(/[/-]?phases$/i, ''))
}
