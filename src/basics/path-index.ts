import type { Budget } from './budget.js'
import { baseName } from './paths.js'

const GRAM = 3

/** Finds the paths that hold a text, in any letter case, without a full scan. Folders must be among the paths. */
export class PathIndex {
  /** Three characters -> the paths whose last name holds them. */
  private readonly byGram = new Map<string, string[]>()

  constructor(
    private readonly paths: readonly string[],
    private readonly budget: Budget,
  ) {
    for (const path of paths) {
      for (const gram of gramsOf(path)) {
        const holders = this.byGram.get(gram)
        if (holders) holders.push(path)
        else this.byGram.set(gram, [path])
      }
    }
  }

  /** The paths in which the text ends within the last name. Any other path that holds it lies below one of these. */
  *holding(text: string): Generator<string> {
    const lists = gramsOf(text).map((gram): readonly string[] => this.byGram.get(gram) ?? [])
    const wanted = text.toLowerCase()
    for (const path of lists.reduce((a, b) => (b.length < a.length ? b : a), this.paths)) {
      this.budget.spend('searchedCharacter', path.length)
      if (path.toLowerCase().includes(wanted)) yield path
    }
  }
}

function gramsOf(path: string): string[] {
  const name = baseName(path).toLowerCase()
  const grams: string[] = []
  for (let at = 0; at + GRAM <= name.length; at += 1) grams.push(name.slice(at, at + GRAM))
  return grams
}
