// The CLI's side of its standard streams.
import { logLine, stackOf } from '../render/escape.js'

/** What a write gives once the reader has gone: on POSIX, on Windows, and at times on macOS. */
const READER_GONE = /^(?:EPIPE|EOF|ENOTCONN)$/

/** It is no error if the reader closes the pipe early, as `head` does. */
export function print(text: string): Promise<void> {
  // The callback gets each error too; without a listener the stream would throw it.
  process.stdout.on('error', () => undefined)
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || READER_GONE.test(error.code ?? '')) resolve()
      else reject(error)
    })
  })
}

export function printStack(error: unknown): void {
  for (const line of stackOf(error).split('\n')) process.stderr.write(`${logLine(line)}\n`)
}

/** How a model starts this program. Inside a plugin or GSD it is not on the PATH. */
export function ownCommand(): string {
  const { PLAN_PROBE_COMMAND: given, CLAUDE_PLUGIN_ROOT: plugin } = process.env
  return given ?? (plugin ? `node "${plugin}/index.js"` : 'plan-probe')
}

export function wantsColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
}
