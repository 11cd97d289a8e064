import * as core from '@actions/core'
import { dig } from '../basics/collections.js'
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

/** Some errors, as of a refused connection or upload, have a code and no message. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error).slice(0, 300)
  const codes = ['statusCode', 'code']
    .map((key) => dig(error, key))
    .filter((code) => typeof code === 'string' || typeof code === 'number')
  return (error.message.trim() || [error.name, ...codes].join(' ')).slice(0, 300)
}
