// How `depends_on` names a plan.
import { baseName } from '../../basics/paths.js'
import { naturalKey } from '../../basics/text.js'
import { joinedNumber, phaseNumber, phaseOf } from '../plan/layout.js'
import type { Phase } from '../repo/phases.js'

export interface Naming {
  idsOf: (file: string) => Set<string>
  /** The ids that an entry may mean, the most exact first. */
  readingsOf: (entry: string) => string[]
}

/** `03-02-cart-PLAN.md` answers to `03-02-cart`, to `3-2` in any spelling, and to `2`. */
export const IN_A_PHASE: Naming = {
  idsOf(file) {
    const numbers = numbersIn(baseName(file))
    const phase = phaseNumber(baseName(phaseOf(file)))?.key ?? ''
    // With a milestone prefix, the phase takes two of the name's numbers.
    const [first, second] = numbers.slice(numbers.length > 2 && numbers.slice(0, 2).join('-') === phase ? 1 : 0)
    const own = second ?? first
    const numbered =
      own === undefined ? [] : [own, ...[second && first, phase].flatMap((part) => (part ? `${part}-${own}` : []))]
    return new Set([stemOf(file), ...numbered])
  },
  readingsOf: (entry) => [stemOf(entry), ...[3, 2].map((count) => numbersIn(entry).slice(0, count).join('-'))],
}

/** `260101-abc-api/260101-abc-PLAN.md` answers to `260101-abc`, and to its folder's name. */
export const AMONG_QUICK_PLANS: Naming = {
  idsOf: (file) => new Set([baseName(phaseOf(file)), file].flatMap(quickIds)),
  readingsOf: quickIds,
}

/** `02-01`, `4`, `CK-07-02` or `plan 02-01 (schema)`. Prose such as `N/A (first)` names no plan. */
const ID = /^(?:plan[ -]|quick-)?(?:\d|(?:[a-z]+[-.]|p)\d[\w.]*-\d)\S*(?: \(.*)?$/i

/** Whether an entry of `depends_on` is the id of a plan that is none of `files`, and of no phase among `phases`. */
export function unwrittenIn(files: readonly string[], phases: readonly Phase[]): (entry: string) => boolean {
  // A number alone is that of a plan in the same phase, so only the longer ids count here.
  const ids = new Set(files.flatMap((file) => [...IN_A_PHASE.idsOf(file)]).filter((id) => id.includes('-')))
  const numbers = new Set(phases.map(({ number }) => number?.key))
  return (entry) => {
    const isWritten = (id: string): boolean => ids.has(id) || (/^\d+[-_][a-z]/i.test(entry) && numbers.has(id))
    return ID.test(entry) && !IN_A_PHASE.readingsOf(entry).some(isWritten)
  }
}

function quickIds(name: string): string[] {
  const stem = stemOf(name).replace(/^quick-/, '')
  return [stem, ...(/^\d{6}-[a-z\d]+|^\d+/.exec(stem) ?? []).map(naturalKey)]
}

function stemOf(name: string): string {
  return baseName(name)
    .toLowerCase()
    .replace(/(?:-plan)?(?:\.md)?$/, '')
}

function numbersIn(name: string): string[] {
  const words = name.replace(/^[a-z]+\.(?=\d)|\.md$/gi, '').split(/[-/_\s]/)
  const numbers = words.filter((word) => /^\d[\d.]*[a-z]?$/i.test(word)).map(naturalKey)
  // In `P2-01` the phase is 2. In `P2-01-03` it is 1, and `P2` is the project's code.
  const joined = numbers.length === 1 ? joinedNumber(name) : undefined
  return joined ? [joined.key, ...numbers] : numbers
}
