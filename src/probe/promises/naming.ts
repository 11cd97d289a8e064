// How `depends_on` names a plan.
import { baseName } from '../basics/paths.js'
import { naturalKey } from '../basics/text.js'
import { phaseOf } from '../plan/layout.js'
import { phaseNumber } from '../plan/phase-numbers.js'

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
  return words.filter((word) => /^\d[\d.]*[a-z]?$/i.test(word)).map(naturalKey)
}
