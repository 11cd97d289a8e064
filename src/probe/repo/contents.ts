import type { Budget } from '../../basics/budget.js'
import type { Citation } from '../../basics/citations.js'
import { cached } from '../../basics/collections.js'
import { MAX_MANIFEST_BYTES, Oversized, formatBytes } from '../../basics/limits.js'
import { join } from '../../basics/paths.js'
import type { Folder, Reader } from '../tools/types.js'
import type { Tree } from './tree.js'

/** Why a file gave no data. */
export type Unparsed = 'malformed' | 'oversized'

export const UNPARSED: Record<Unparsed, string> = {
  malformed: 'is not a JSON object',
  oversized: `is over the ${formatBytes(MAX_MANIFEST_BYTES)} limit`,
}

/** A record of one look at a folder: the files that were asked about, and where each fact was read. */
export interface Trail {
  files: Set<string>
  cited: Citation[]
}

/** What manifests and configuration files say. Each is parsed once. */
export class Contents {
  private readonly parsed = new Map<Reader<object>, Map<string, object | Unparsed>>()

  constructor(
    private readonly tree: Tree,
    private readonly budget: Budget,
  ) {}

  read<T extends object>(file: string, reader: Reader<T>): T | Unparsed {
    const byFile = cached(this.parsed, reader, () => new Map<string, object | Unparsed>())
    return cached(byFile, file, () => {
      try {
        const text = this.tree.readText(file, MAX_MANIFEST_BYTES)
        this.budget.add('readCharacter', text.length)
        return reader(text)
      } catch (error) {
        return error instanceof Oversized ? 'oversized' : 'malformed'
      }
    }) as T | Unparsed
  }

  folder(path: string, trail?: Trail): Folder {
    const has = (name: string): boolean => {
      this.budget.spend('fileLookup')
      trail?.files.add(join(path, name))
      return this.tree.exists(join(path, name))
    }
    return {
      has,
      names: () => {
        this.budget.spend('listedName', this.tree.entries(path).size)
        return [...this.tree.entries(path).keys()]
      },
      at: (relative) => this.folder(this.tree.join(path, relative), trail),
      read: (name, reader) => {
        const data = has(name) ? this.read(join(path, name), reader) : undefined
        return typeof data === 'string' ? undefined : data
      },
      cite: (name, note, find) => trail?.cited.push({ file: join(path, name), note, find }),
      upward: () => this.tree.upFrom(path).map((folder) => this.folder(folder, trail)),
    }
  }
}
