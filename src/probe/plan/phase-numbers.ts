// Phase numbers, and which phases come before which.
import { baseName, parent } from '../basics/paths.js'
import { naturalKey } from '../basics/text.js'

export interface PhaseNumber {
  /** As the folder spells it, without a project code. */
  text: string
  /** Sorts as phases do: 2 < 2.1 < 10 < 12 < 12A, and 1-02 < 1-10 < 2-01. */
  key: string
  code: string | undefined
}

const CODE = String.raw`(?:(?!quick-)([a-z][a-z\d_]*)-|([a-z]+)\.)?`
const PART = String.raw`[a-z]?(?:\.\d+[a-z]?)*`
/** After a milestone comes a phase of two digits: in `05-404-page` and `03-2fa` the slug starts with a digit. */
const NUMBER = new RegExp(String.raw`^${CODE}(\d+${PART}(?:-(?:\d\d${PART}|\d$))?)(?=$|[-_ ])`, 'i')

/** The number that a folder's name, or a user's `N`, starts with. */
export function phaseNumber(name: string): PhaseNumber | undefined {
  const [, dashed, dotted, text] = NUMBER.exec(name) ?? []
  return text === undefined ? undefined : { text, key: naturalKey(text), code: (dashed ?? dotted)?.toUpperCase() }
}

/** The `phases/` folder that a phase is in. Quick plans, and plans anywhere else, have none. */
export function seriesOf(phase: string): string | undefined {
  const folder = parent(phase)
  return /(?:^|-)phases$/i.test(baseName(folder)) ? folder : undefined
}
/** The `quick/` folder that a plan's folder is, or is in. */
export function quickFolderOf(phase: string): string | undefined {
  return [phase, parent(phase)].find((folder) => baseName(folder) === 'quick')
}
