// Phase numbers, and which phases come before which.
import { baseName, parent } from '../basics/paths.js'
import { naturalKey } from '../basics/text.js'

export interface PhaseNumber {
  /** As the folder spells it, without a project code. */
  text: string
  /** Sorts as phases do: 2 < 2.1 < 10 < 12 < 12A. */
  key: string
  code: string | undefined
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
