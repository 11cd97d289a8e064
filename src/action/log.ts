import * as core from '@actions/core'
import type { Annotation } from '../render/annotations.js'
import { logLine } from '../render/escape.js'

/** The runner shows this many annotations of each level for a step, and drops the rest without a word. */
const MAX_ANNOTATIONS_A_LEVEL = 10

/** The job's log. All text passes through here, where it is kept from being a workflow command. */
export class Log {
  private readonly used = { failure: 0, warning: 0 }

  info(text: string): void {
    core.info(logLine(text))
  }

  warn(text: string): void {
    this.used.warning += 1
    core.warning(logLine(text))
  }

  error(text: string): void {
    this.used.failure += 1
    core.error(logLine(text))
  }

  /** Annotates through workflow commands, which need no permission. */
  annotate(annotations: Annotation[]): void {
    let dropped = 0
    for (const { level, file, line, columns, title, message } of annotations) {
      const properties = { title, file, startLine: line, startColumn: columns.start, endColumn: columns.end }
      if (++this.used[level] > MAX_ANNOTATIONS_A_LEVEL) dropped += 1
      else if (level === 'failure') core.error(message, properties)
      else core.warning(message, properties)
    }
    if (dropped > 0) this.info(`The runner has no room for ${dropped} more annotations; they are in the log above.`)
  }
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).slice(0, 300)
}
