import type { PriorCommand } from '../probe/report/report.js'
import { unwrap } from '../probe/shell/source.js'
import { count } from './digest.js'
import { logLine } from './escape.js'

/** The commands as they would be typed, each under a comment that says where it is from. */
export function renderPrior(commands: PriorCommand[]): string {
  const [first] = commands
  if (!first) return 'No earlier phase has a verify command that resolves today.\n'
  const entries = commands.map(({ plan, task, command, status, executed }) => {
    const origin = `# ${[plan, task].filter(Boolean).join(': ')} (${status}, ${executed ? 'executed' : 'not executed'})`
    return [origin, ...unwrap(command).text.trim().split('\n')].map(logLine).join('\n')
  })
  return `${[`# ${count(commands.length, 'command')} from phase ${first.phase}`, ...entries].join('\n\n')}\n`
}
