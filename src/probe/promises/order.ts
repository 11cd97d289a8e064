// Which of two plans runs first.
import { cached } from '../../basics/collections.js'
import { baseName } from '../../basics/paths.js'
import { naturalKey } from '../../basics/text.js'
import { scalar } from '../plan/frontmatter.js'
import { phaseNumber, phaseOf, seriesOf } from '../plan/layout.js'
import type { Dependencies } from './dependencies.js'

/** `beside`: in the same wave, so either may run first. */
export type Order = 'before' | 'beside' | 'after' | 'unrelated'

/** A plan that cannot be read has its name, and no frontmatter. */
interface Ordered {
  file: string
  frontmatter?: string
}

interface Position {
  /** Undefined for a plan that lies directly in `quick/`, and has nothing to do with its neighbours. */
  phase: string | undefined
  series: string | undefined
  /** It sorts as phases do. */
  phaseKey: string | undefined
  file: string
  wave: number | undefined
}

export class PlanOrder {
  private readonly positions = new Map<string, Position>()

  constructor(private readonly dependencies: Dependencies) {}

  /** When `other` runs, as seen from `plan`. */
  of(other: Ordered, plan: Ordered): Order {
    const order = byPosition(this.positionOf(other), this.positionOf(plan))
    if (order === 'before' || this.dependencies.reaches(plan.file, other.file)) return 'before'
    return order === 'beside' && this.dependencies.reaches(other.file, plan.file) ? 'after' : order
  }

  waveOf(plan: Ordered): number | undefined {
    return this.positionOf(plan).wave
  }

  private positionOf({ file, frontmatter = '' }: Ordered): Position {
    return cached(this.positions, file, () => {
      const phase = phaseOf(file)
      const wave = parseFloat(scalar(frontmatter, 'wave') ?? '')
      return {
        phase: baseName(phase) === 'quick' ? undefined : phase,
        series: seriesOf(phase),
        phaseKey: phaseNumber(baseName(phase))?.key,
        file,
        wave: Number.isNaN(wave) ? undefined : wave,
      }
    })
  }
}

function byPosition(other: Position, own: Position): Order {
  if (own.phase !== undefined && own.phase === other.phase) {
    if (other.wave === undefined || own.wave === undefined) {
      return naturalKey(other.file) <= naturalKey(own.file) ? 'before' : 'after'
    }
    if (other.wave === own.wave) return 'beside'
    return other.wave < own.wave ? 'before' : 'after'
  }
  if (own.series === undefined || own.series !== other.series) return 'unrelated'
  // Where two phases have no order, each counts as earlier.
  if (other.phaseKey === undefined || own.phaseKey === undefined) return 'before'
  return other.phaseKey <= own.phaseKey ? 'before' : 'after'
}
