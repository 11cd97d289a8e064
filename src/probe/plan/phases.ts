// Phase numbers, and which phases come before which.
import { baseName, child, parent } from '../basics/paths.js'
import { compareText, naturalKey } from '../basics/text.js'
import type { Tree } from '../repo/tree.js'
import { isPlan, phaseOf } from './layout.js'

export interface PhaseNumber {
  /** As the folder spells it, without a project code. */
  text: string
  /** Sorts as phases do: 2 < 2.1 < 10 < 12 < 12A. */
  key: string
  code: string | undefined
}

export interface Phase {
  dir: string
  number: PhaseNumber
}

const NUMBER = /^(?:(?!quick-)([a-z][a-z\d_]*)-)?(\d+[a-z]?(?:\.\d+[a-z]?)*)(?=$|[-_ ])/i

/** The number that a folder's name, or a user's `N`, starts with. */
export function phaseNumber(name: string): PhaseNumber | undefined {
  const [, code, text] = NUMBER.exec(name) ?? []
  return text === undefined ? undefined : { text, key: naturalKey(text), code: code?.toUpperCase() }
}

/** The `phases/` folder that a phase is in. Quick plans, and plans anywhere else, have none. */
export function seriesOf(phase: string): string | undefined {
  const folder = parent(phase)
  return /(?:^|-)phases$/i.test(baseName(folder)) && phaseNumber(baseName(phase)) ? folder : undefined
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
