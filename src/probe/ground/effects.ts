import type { Effect } from '../command/tools/types.js'
import { type Word, isDynamic } from '../command/word.js'
import { ancestors, baseName, isAbsolute, isWithin, join } from '../paths.js'

const OUTPUT_FOLDER =
  /^(?:dist|build|_build|out|output|target|bin|obj|coverage|release|tmp|generated|_site|node_modules|\.?venv|\.next|\.nuxt|\.output|(?:dist|build)[-_].+)$/
/** The paths inside a word, be it `--out=dist` or a line of Python. */
const PATH_LIKE = /[^\s'"=(),;]+/g

export type Creation = 'named' | 'scaffold' | 'output'

/** What the programs that ran so far in a command may have left behind. */
export class Effects {
  private readonly seen = new Set<Effect>()
  private readonly unread: { directory: string; words: Word[]; effect: Effect }[] = []
  private readonly named = new Set<string>()
  private readonly above = new Set<string>()

  add(directory: string, words: Word[], effect: Effect): void {
    const unknown = effect === 'writes' && words.some(({ path }) => isDynamic(path) || path.endsWith('/.'))
    this.seen.add(unknown ? 'anything' : effect)
    this.unread.push({ directory, words, effect })
  }

  /** `gap` is the first part of `path` that is missing. */
  mayCreate(path: string, gap: string, isManifest: boolean): Creation | undefined {
    this.readNames()
    const missing = [...ancestors(path), path].filter((part) => isWithin(part, gap))
    if (this.above.has(path) || missing.some((part) => this.named.has(part))) return 'named'
    if (this.seen.has('anything') || (isManifest && this.seen.has('manifest'))) return 'scaffold'
    const built = this.seen.has('builds') || this.seen.has('manifest')
    return built && missing.some((part) => OUTPUT_FOLDER.test(baseName(part))) ? 'output' : undefined
  }

  private readNames(): void {
    for (const { directory, words, effect } of this.unread.splice(0)) {
      const paths = words.flatMap(({ path }) => [path, ...(path.match(PATH_LIKE) ?? [])])
      const destination = effect === 'writes' ? words.at(-1)?.path : undefined
      const copies =
        destination === undefined ? [] : words.map(({ path }) => `${destination}/${baseName(join('.', path))}`)
      for (const written of [...paths, ...copies].filter((path) => !isAbsolute(path))) {
        const path = join(directory, written)
        this.named.add(path)
        for (const folder of ancestors(path)) this.above.add(folder)
      }
    }
  }
}
