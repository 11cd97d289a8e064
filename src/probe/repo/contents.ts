import { cached } from '../basics/collections.js'
import { MAX_MANIFEST_BYTES, Oversized } from '../basics/limits.js'
import { child } from '../basics/paths.js'
import type { Folder, Reader } from '../tools/types.js'
import type { Tree } from './tree.js'

/** Why a file gave no data. */
export type Unparsed = 'malformed' | 'oversized'

/** What manifests and configuration files say. Each is parsed once. */
export class Contents {
  private readonly parsed = new Map<Reader<object>, Map<string, object | Unparsed>>()

  constructor(private readonly tree: Tree) {}

  read<T extends object>(file: string, reader: Reader<T>): T | Unparsed {
    const byFile = cached(this.parsed, reader, () => new Map<string, object | Unparsed>())
    return cached(byFile, file, () => {
      try {
        return reader(this.tree.readText(file, MAX_MANIFEST_BYTES))
      } catch (error) {
        return error instanceof Oversized ? 'oversized' : 'malformed'
      }
    }) as T | Unparsed
  }

  folder(path: string): Folder {
    const has = (name: string): boolean => this.tree.exists(child(path, name))
    return {
      has,
      read: (name, reader) => {
        const data = has(name) ? this.read(child(path, name), reader) : undefined
        return typeof data === 'string' ? undefined : data
      },
    }
  }
}
