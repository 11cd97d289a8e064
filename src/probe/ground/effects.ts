import { ancestors, baseName, isAbsolute, isWithin, join } from '../../basics/paths.js'
import type { SideEffect } from '../command/claims.js'
import type { Creation } from '../faults/target-messages.js'
import { type Word, isDynamic } from '../shell/word.js'
import type { Effect } from '../tools/types.js'

const OUTPUT_FOLDERS = [
  /^(?:_?build|out|output|target|bin|obj|release|tmp|_site|storybook-static)$/,
  /^(?:dist|build|generated)(?:[-_].+)?$/,
  /^(?:cmake-build-.+|builddir|Debug|Release|DerivedData)$/,
  /^\.(?:next|nuxt|output|svelte-kit|build|tox)$/,
  /^(?:coverage|htmlcov|playwright-report|test-results)$/,
  /^(?:node_modules|\.?venv)$/,
]
const BUILDING: readonly Effect[] = ['builds', 'compiles', 'manifest', 'files', 'generates']
/** The paths inside a word, be it `--out=dist` or a line of Python. */
const PATH_LIKE = /[^\s'"=(),;]+/g

interface Ran {
  directory: string
  words: readonly Word[]
  effect: Effect
}

/** What a command's programs may have left behind so far. It is only worked out once something is missing. */
export class Effects {
  private readonly unread: Ran[] = []
  private leftovers: Leftovers | undefined

  add(directory: string, { words, effect }: SideEffect): void {
    if (effect !== 'nothing') this.unread.push({ directory, words, effect })
  }

  /** `gap` is the first part of `path` that is missing. */
  mayCreate(path: string, gap: string, kind: 'directory' | 'manifest' | 'file'): Creation | undefined {
    this.leftovers ??= { effects: new Set(), named: new Set(), above: new Set() }
    for (const ran of this.unread.splice(0)) addLeftovers(ran, this.leftovers)
    const { effects, named, above } = this.leftovers

    const missing = [...ancestors(path), path].filter((part) => isWithin(part, gap))
    if (above.has(path) || missing.some((part) => named.has(part))) return 'named'
    if (effects.has('anything') || (kind === 'manifest' && effects.has('manifest'))) return 'scaffold'
    if (kind === 'file' && effects.has('compiles') && /^[^.]*(?:\.exe)?$/.test(baseName(path))) return 'named'
    const built = BUILDING.some((effect) => effects.has(effect))
    if (built && missing.some(isOutputFolder)) return 'output'
    return effects.has('generates') || (kind === 'file' && effects.has('files')) ? 'script' : undefined
  }
}

export function isOutputFolder(path: string): boolean {
  return OUTPUT_FOLDERS.some((pattern) => pattern.test(baseName(path)))
}

interface Leftovers {
  effects: Set<Effect>
  named: Set<string>
  /** The folders above what was named. */
  above: Set<string>
}

function addLeftovers({ directory, words, effect }: Ran, leftovers: Leftovers): void {
  const written = words.map(({ path }) => path)
  const unknown = effect === 'writes' && written.some((path) => isDynamic(path) || path.endsWith('/.'))
  leftovers.effects.add(unknown ? 'anything' : effect)

  const destination = effect === 'writes' ? written.at(-1) : undefined
  const copies = destination === undefined ? [] : written.map((path) => `${destination}/${baseName(join('.', path))}`)
  const inside = written.flatMap((path) => path.match(PATH_LIKE) ?? [])
  for (const relative of new Set([...written, ...inside, ...copies])) {
    if (isAbsolute(relative)) continue
    const path = join(directory, relative)
    leftovers.named.add(path)
    for (const folder of ancestors(path)) leftovers.above.add(folder)
  }
}
