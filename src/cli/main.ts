import { MAX_PLAN_BYTES, Unreadable } from '../basics/limits.js'
import { GitError } from '../checkout/git.js'
import { type Location, locate } from '../local/location.js'
import { reportFor } from '../local/report.js'
import { selectPlans, selectPriorPhase } from '../local/selection.js'
import { type Repo, type Report, isExecuted, priorCommands, probeDrafts, uncheckedReport } from '../probe/index.js'
import { STEP_GOES_ON, renderDrafts, renderStep } from '../render/agent.js'
import { logLine, renderJson } from '../render/escape.js'
import { toSarif } from '../render/sarif.js'
import { renderPrior, renderTerminal } from '../render/terminal.js'
import { InvalidSetting } from '../settings/entry.js'
import { VERSION } from '../version.js'
import { HELP, explainReason } from './help.js'
import { init } from './init.js'
import { type Invocation, parseInvocation } from './invocation.js'
import { ownCommand, print, printStack, wantsColor } from './output.js'

const EXIT = { clean: 0, blocker: 1, trouble: 2 } as const

export async function main(args: string[]): Promise<number> {
  try {
    const call = parseInvocation(args)
    if (typeof call !== 'string') return await run(call)
    await print(call === 'help' ? HELP : `${VERSION}\n`)
    return EXIT.clean
  } catch (error) {
    // Even a bug must not exit with 1, which says that there is a blocker.
    const message = messageOf(error)
    process.stderr.write(`plan-probe: ${logLine(message)}\n`)
    const isExpected = error instanceof InvalidSetting || error instanceof GitError || error instanceof Unreadable
    if (args.includes('--debug')) printStack(error)
    else if (!isExpected) process.stderr.write('This was not expected. --debug shows where it happened.\n')
    // GSD takes no output for nothing to say.
    if (args.includes('verify-command-paths')) {
      await print(renderJson(uncheckedReport('core', [message]))).catch(() => undefined)
    }
    return EXIT.trouble
  }
}

async function run(call: Invocation): Promise<number> {
  if (call.command === 'explain') {
    await print(explainReason(call.operands[0]))
    return EXIT.clean
  }
  if (call.command === 'gsd-step') return step(call)
  const location = locate(call)
  const { repo } = location

  if (call.command === 'init') {
    await print(init(location, call))
    return EXIT.clean
  }
  if (call.command === 'prior') {
    const commands = priorCommands(repo, selectPriorPhase(call, location))
    await print(call.format === 'json' ? renderJson(commands) : renderPrior(commands))
    return EXIT.clean
  }

  const { report, text } = call.isDraft ? checkDrafts(call, location) : await check(call, location)
  await print(text)
  if (report.counts.blocker > 0) return call.command === 'check' ? EXIT.clean : EXIT.blocker
  return report.readError === null ? EXIT.clean : EXIT.trouble
}

/** GSD halts on any failure of its step, so only a blocker may be one. */
async function step(call: Invocation): Promise<number> {
  try {
    const { report, text } = checkDrafts(call, locate(call))
    await print(text)
    return report.counts.blocker > 0 ? EXIT.blocker : EXIT.clean
  } catch (error) {
    if (call.isDebug) printStack(error)
    await print(`plan-probe could not check the phase. ${logLine(messageOf(error))}\n\n${STEP_GOES_ON}\n`)
    return EXIT.clean
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

interface Output {
  report: Report
  text: string
}

async function check(call: Invocation, location: Location): Promise<Output> {
  const { report, isEmpty } = await reportFor(call, location)
  return { report, text: render(report, call, location.repo, isEmpty) }
}

function checkDrafts(call: Invocation, location: Location): Output {
  const selection = selectPlans(call, location)
  const drafts = probeDrafts(location.repo, selection, { isFinal: call.isGate })
  const { report } = drafts
  if (call.format !== 'text') return { report, text: render(report, call, location.repo) }
  const [phase = '.'] = selection.named?.phases ?? []
  const text =
    call.command === 'gsd-step' ? renderStep(drafts, phase, ownCommand()) : renderDrafts(drafts, ownCommand())
  return { report, text: `${text}\n` }
}

function render(report: Report, call: Invocation, { tree, states }: Repo, isEmpty = false): string {
  const { format, staged, ifPlan, foldsExecuted } = call
  if (format !== 'text') return renderJson(format === 'json' ? report : toSarif(report, VERSION))
  // A commit hook has nothing to say of most commits. But with nothing staged, silence would pass for a check.
  if ((staged ?? ifPlan) && report.plans.length === 0 && report.readError === null && !report.settingsChanged) {
    return isEmpty ? 'Nothing is staged, so no plan was checked.\n' : ''
  }
  // Findings come plan by plan, so one plan's lines are enough to keep.
  let open = { file: '', lines: [''] }
  const lineOf = (file: string, line: number): string => {
    if (open.file !== file) open = { file, lines: tree.readText(file, MAX_PLAN_BYTES).split('\n') }
    return open.lines[line - 1] ?? ''
  }
  const isFolded = (file: string): boolean => foldsExecuted && isExecuted(states.of(file))
  return [...renderTerminal(report, { color: wantsColor(), lineOf, isFolded })].join('')
}
