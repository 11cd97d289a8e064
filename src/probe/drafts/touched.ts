// Which commands a write touched: those of the tasks that hold its text.
import { type Stretch, nextMatch } from '../../basics/text.js'
import type { CheckedPlan } from '../check/checked.js'
import type { Repo } from '../repo/repo.js'

/** A write of more pieces counts as one of the whole file. */
const MAX_TEXTS = 200

/** The lines of the commands that it did not touch. None, where it is not known what was written. */
export function untouchedLines(texts: readonly string[], { entry, commands }: CheckedPlan, repo: Repo): Set<number> {
  if (texts.length === 0 || texts.length > MAX_TEXTS || commands.length === 0) return new Set()
  const whole = repo.plans.textOf(entry.file)
  const pieces = texts.map((text) => text.replaceAll('\r\n', '\n').trim())
  // The agent, or a formatter after it, may have changed the text.
  if (!pieces.every((piece) => whole.includes(piece))) return new Set()

  const searches = pieces.map((piece) => ({ length: piece.length, next: nextMatch(whole, piece) }))
  const overlapsAny = ({ start, end }: Stretch): boolean =>
    searches.some(({ length, next }) => next(Math.max(0, start - length + 1)) < end)
  const lines = new Set(commands.map(({ written }) => written.line))
  // A command outside any task is touched like one.
  for (const { written } of commands) if (overlapsAny(written.task ?? written)) lines.delete(written.line)
  return lines
}
