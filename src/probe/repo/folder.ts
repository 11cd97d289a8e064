import { parse as parseToml } from 'smol-toml'
import { cached, dig, isRecord, keysOf } from '../basics/collections.js'
import { MAX_MANIFEST_BYTES, Oversized, Unreadable, attempt } from '../basics/limits.js'
import { baseName, parent } from '../basics/paths.js'
import type { Tree } from './tree.js'

/** A manifest's data, or why there is none. */
export type Parsed = Record<string, unknown> | 'malformed' | 'oversized'

/** The names in a `package.json` or a `Cargo.toml`. */
export interface Package {
  dir: string
  name: string | undefined
  scripts: ReadonlySet<string>
  dependencies: ReadonlySet<string>
  unreadable: 'malformed' | 'oversized' | undefined
}

const DEPENDENCIES = /dependencies$/i

/** Reads each manifest once. */
export class Manifests {
  private readonly parsed = new Map<string, Parsed>()
  private readonly packages = new Map<string, Package>()

  constructor(private readonly tree: Tree) {}

  package(file: string): Package {
    return cached(this.packages, file, () => {
      const data = baseName(file) === 'package.json' ? this.json(file) : this.toml(file)
      const name = dig(data, 'name') ?? dig(data, 'package', 'name')
      const dependencies = [data, dig(data, 'workspace')].flatMap((table) =>
        keysOf(table).flatMap((key) => (DEPENDENCIES.test(key) ? keysOf(dig(table, key)) : [])),
      )
      return {
        dir: parent(file),
        name: typeof name === 'string' ? name : undefined,
        scripts: new Set(keysOf(dig(data, 'scripts'))),
        dependencies: new Set(dependencies),
        unreadable: typeof data === 'string' ? data : undefined,
      }
    })
  }

  json(file: string): Parsed {
    return this.read(file, JSON.parse)
  }

  toml(file: string): Parsed {
    return this.read(file, parseToml)
  }

  private read(file: string, parse: (text: string) => unknown): Parsed {
    return cached(this.parsed, file, () => {
      const text = attempt(() => this.tree.readText(file, MAX_MANIFEST_BYTES))
      if (text instanceof Unreadable) return text instanceof Oversized ? 'oversized' : 'malformed'
      try {
        const data = parse(text)
        return isRecord(data) ? data : 'malformed'
      } catch {
        return 'malformed'
      }
    })
  }
}
