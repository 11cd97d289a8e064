import * as core from '@actions/core'
import { dig } from '../basics/collections.js'
import type { Annotation } from '../render/annotations.js'
import { logLine, stackOf } from '../render/escape.js'

/** The runner shows this many annotations of each level for a step, and drops the rest without a word. */
const MAX_ANNOTATIONS_A_LEVEL = 10

/** A shorter text is no real token, and hiding it would garble ordinary words. */
const MIN_TOKEN_LENGTH = 8

/** The job's log. All text passes through here, where it is kept from being a workflow command. */
export class Log {
  /** One slot for errors is kept for the one that ends a red job. */
  private readonly used = { failure: 1, warning: 0 }

  constructor(private readonly token: string) {}

  /** An error about a request may quote its headers. */
  withoutToken(text: string): string {
    return this.token.length < MIN_TOKEN_LENGTH ? text : text.replaceAll(this.token, '***')
  }

  info(text: string): void {
    core.info(this.line(text))
  }

  /** The runner shows it when the job is run with debug logging. */
  debug(text: string): void {
    core.debug(this.line(text))
  }

  stack(error: unknown): void {
    for (const line of this.withoutToken(stackOf(error)).split('\n')) this.debug(line)
  }

  warn(text: string): void {
    this.used.warning += 1
    core.warning(this.line(text))
  }

  error(text: string): void {
    core.error(this.line(text))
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

  private line(text: string): string {
    return logLine(this.withoutToken(text))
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
