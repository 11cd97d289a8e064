import { MAX_PLAN_BYTES } from '../probe/basics/limits.js'
import { priorCommands } from '../probe/probe.js'
import type { Tree } from '../probe/repo/tree.js'
import { type Report, uncheckedReport } from '../probe/report/report.js'
import { logLine } from '../render/escape.js'
import { renderJson } from '../render/json.js'
import { renderPrior } from '../render/prior-list.js'
import { toSarif } from '../render/sarif.js'
import { renderTerminal } from '../render/terminal.js'
import { VERSION } from '../version.js'
import { type Call, parseCall } from './call.js'
import { explainReason } from './explain.js'
import { HELP } from './help.js'
import { init } from './init.js'
import { locate } from './location.js'
import { print, wantsColor } from './output.js'
import { reportFor } from './request.js'
import { selectPriorPhase } from './selection.js'

const EXIT = { clean: 0, blocker: 1, trouble: 2 } as const

export async function main(args: string[]): Promise<number> {
  try {
    const call = parseCall(args)
    if (typeof call !== 'string') return await run(call)
    await print(call === 'help' ? HELP : `${VERSION}\n`)
    return EXIT.clean
  } catch (error) {
    // Even a bug must not exit with 1, which says that there is a blocker.
    const message = error instanceof Error ? error.message : String(error)
    process.stderr.write(`plan-probe: ${logLine(message)}\n`)
    // GSD takes no output for nothing to say.
    if (args.includes('verify-command-paths')) {
      await print(renderJson(uncheckedReport('core', [message]))).catch(() => undefined)
    }
    return EXIT.trouble
  }
}

async function run(call: Call): Promise<number> {
  if (call.command === 'explain') {
    await print(explainReason(call.operands[0]))
    return EXIT.clean
  }
  const location = await locate(call)
  const { repo } = location

  if (call.command === 'init') {
    await print(await init(location, call.overrides))
    return EXIT.clean
  }
  if (call.command === 'prior') {
    const commands = priorCommands(repo, selectPriorPhase(call, location))
    await print(call.format === 'json' ? renderJson(commands) : renderPrior(commands))
    return EXIT.clean
  }

  const report = await reportFor(call, location)
  const hasNothingToSay = report.plans.length === 0 && report.readError === null && !report.settingsChanged
  if (!(call.staged && call.format === 'text' && hasNothingToSay)) await print(render(report, call.format, repo.tree))
  if (report.counts.blocker > 0) return call.command === 'check' ? EXIT.clean : EXIT.blocker
  return report.readError === null ? EXIT.clean : EXIT.trouble
}

function render(report: Report, format: Call['format'], tree: Tree): string {
  if (format !== 'text') return renderJson(format === 'json' ? report : toSarif(report, VERSION))
  // Findings come plan by plan, so one plan's lines are enough to keep.
  let open = { file: '', lines: [''] }
  const lineOf = (file: string, line: number): string => {
    if (open.file !== file) open = { file, lines: tree.readText(file, MAX_PLAN_BYTES).split('\n') }
    return open.lines[line - 1] ?? ''
  }
  return [...renderTerminal(report, { color: wantsColor(), lineOf })].join('')
}
