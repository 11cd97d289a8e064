// The paths that a command tests for before it uses them, as in `ls app/x && npm --prefix app test || echo skipped`.
// If such a path is missing, the step that needs it does not run.
import { ancestors, isAbsolute, isWithin, join } from '../../basics/paths.js'
import type { Stretch } from '../../basics/text.js'
import type { Guard } from '../command/claims.js'
import { type Word, isDynamic, rangeOf } from '../shell/word.js'

/** The key of a test whose path is not literal, and so may be any. */
const ANY_PATH = '*'

export class Guards {
  /** A tested path, or a folder above one -> the stretch of the command that depends on such tests. */
  private guarded: Map<string, Stretch> | undefined

  add(directory: string, { words, over, asksForPaths }: Guard): void {
    for (const { path } of words) {
      if (isDynamic(path) || isAbsolute(path)) {
        if (asksForPaths) this.extend(ANY_PATH, over)
        continue
      }
      const tested = join(directory, path)
      for (const each of [...ancestors(tested), tested]) this.extend(each, over)
    }
  }

  /** Whether the step at `word` stands behind a test for the missing `path`. `gap` is its first part that is missing. */
  cover(path: string, gap: string, word: Word, kind: 'directory' | 'manifest' | 'file'): boolean {
    const missing = [...ancestors(path), path].filter((part) => isWithin(part, gap))
    // A mere maybe is enough to hold back a blocker, but not a warning about a file.
    const keys = kind === 'file' ? missing : [...missing, ANY_PATH]
    const at = rangeOf(word).start
    return keys.flatMap((key) => this.guarded?.get(key) ?? []).some(({ start, end }) => start <= at && at < end)
  }

  private extend(key: string, over: Stretch): void {
    this.guarded ??= new Map<string, Stretch>()
    const { start, end } = this.guarded.get(key) ?? over
    this.guarded.set(key, { start: Math.min(start, over.start), end: Math.max(end, over.end) })
  }
}
