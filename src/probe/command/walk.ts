// Follows the working directory through a command.
import type { Budget } from '../../basics/budget.js'
import { MAX_COMMAND_DEPTH } from '../../basics/limits.js'
import type { Analysed } from '../shell/allowances.js'
import { type ShellText, everyStep } from '../shell/every-step.js'
import { type Flow, PLAIN_FLOW, hasOwnHandler } from '../shell/flow.js'
import type { Future } from '../shell/futures.js'
import { type Parsed, parseShell, tooDeep } from '../shell/parse.js'
import { isPowerShell } from '../shell/powershell.js'
import { type Runner, addFlows } from '../shell/status.js'
import {
  type Call,
  type Group,
  type List,
  type Step,
  alwaysExits,
  asks,
  callsIn,
  changesDirectory,
  isNegation,
  isPlainChain,
  onlySucceeds,
  programOf,
  stepsIn,
} from '../shell/steps.js'
import { type Source, type Word, asSource } from '../shell/word.js'
import type { Toolbox } from '../tools/toolbox.js'
import { type Destination, destinationOf, hiddenCd } from './cd.js'
import type { Claim, DirectoryClaim, Obstacle, Place, Surroundings, ToolCall } from './claims.js'
import { type Inner, type InnerShell, claimProgram } from './programs.js'
import { isHarmless } from './tool-lines.js'

export interface Walked {
  claims: Claim[]
  /** Each shell text that was met: the command's own, and those of `bash -c`. */
  texts: Parsed[]
  /** Undefined for a plain chain under `core`, which handles no failure. */
  analysis?: Analysed | undefined
}

/** What the walk needs from the run. */
export interface Means {
  tools: Toolbox
  budget: Budget
}

export function walkCommand(source: Source, means: Means): Walked {
  const walk = new Walk(means)
  walk.text(parseShell(source, means.budget), { nested: false, wrapped: false, obstacle: undefined })
  return walk
}

/** A package script, which `caller` runs with `passed` at the end of its text. */
export function walkScript(source: Source, passed: readonly Word[], caller: ToolCall, means: Means): Walked {
  const { steps, error } = parseShell(source, means.budget)
  let last = steps.at(-1)
  while (last && last.kind !== 'call') {
    last = last.kind === 'group' && last.scope === 'subshell' ? undefined : stepsIn(last).at(-1)
  }
  if (last && !error) last.words = [...last.words, ...passed]

  const walk = new Walk(means)
  const context = { ...caller.context, nested: true, wrapped: true }
  walk.text({ source, steps, error: undefined }, context, { flow: caller.flow, flags: [] })
  return walk
}

/** The tool that a package manager runs in place of a script, as in `pnpm vitest run`. */
export function walkTool({ step, context, flow }: ToolCall, words: Word[], means: Means): Walked {
  const walk = new Walk(means)
  walk.program(step, flow, { ...context, nested: true, wrapped: true }, words)
  return walk
}

const INSIDE: Record<Group['scope'], Partial<Surroundings>> = {
  sequence: {},
  pipeline: {},
  background: {},
  block: { nested: true },
  subshell: { nested: true },
  backticks: { nested: true, obstacle: 'backticks' },
  if: { nested: true, obstacle: 'branch' },
  branch: { nested: true, obstacle: 'branch' },
  loop: { nested: true, obstacle: 'loop' },
  function: { nested: true, obstacle: 'function' },
  negation: { nested: true },
}
const OWN_SHELL: ReadonlySet<Group['scope']> = new Set(['pipeline', 'background', 'subshell', 'backticks'])

/** The working directory, above those that `pushd` left behind. */
interface Shell {
  place: Place
  pushed?: Shell | undefined
  /** The last `cd` that may have led here. */
  entered?: Call | undefined
}

class Walk {
  readonly claims: Claim[] = []
  readonly texts: Parsed[] = []
  analysis: Walked['analysis']
  private readonly flows = new Map<Call, Flow>()
  private readonly entries = new Map<Call, Call>()
  private readonly shells = new Map<Call, ShellText>()
  /** The command's own text needed no analysis. */
  private isPlain = false
  private shell: Shell = { place: 'start' }
  /** Nothing but `cd` has run so far. */
  private leading = true

  constructor(private readonly means: Means) {}

  text(parsed: Parsed, context: Surroundings, runner?: Runner): void {
    const { steps, error } = parsed
    this.texts.push(parsed)
    this.analyse(parsed, runner)
    for (const step of steps) this.step(step, context)
    if (error && !isPowerShell(parsed.source.text)) {
      this.claims.push({ kind: 'syntax', form: 'syntax', at: 'start', word: error })
    }
  }

  private analyse(parsed: Parsed, runner: Runner | undefined): void {
    const { tools } = this.means
    const [first, second] = parsed.steps
    // `core` only asks whether a failure is handled, and in a plain chain none is. Most commands are such chains.
    if (tools.checks === 'core' && !runner && first && !second && isPlainChain(first)) {
      this.isPlain = true
      return
    }
    const start = addFlows(this.flows, parsed, ({ words }) => isHarmless(words, tools), runner)
    let whole: Future | undefined
    const withEveryStep = (): Future => (whole ??= everyStep({ parsed, flags: [] }, this.shells))
    this.analysis ??= { start, withEveryStep, flows: this.flows, entries: this.entries }
  }

  private step(step: Step, context: Surroundings): void {
    if (step.kind === 'call') this.call(step, context)
    else if (step.kind === 'list') this.list(step, context)
    else this.group(step, context)
  }

  private group(group: Group, outer: Surroundings): void {
    const { scope, steps, redirections } = group
    const inside = { ...outer, ...INSIDE[scope] }
    const context = scope === 'negation' && callsIn(group).every(changesDirectory) ? handled(inside) : inside
    const before = this.shell
    // A function runs wherever it is called from.
    const start: Shell = scope === 'function' ? { place: 'unknown' } : before
    this.shell = start
    for (const step of steps) {
      if (scope === 'pipeline') this.shell = start
      this.step(step, context)
    }
    if (this.shell === start || OWN_SHELL.has(scope)) this.shell = before
    if (redirections) this.call(redirections, context)
  }

  private list(list: List, outer: Surroundings): void {
    let asked = false
    /** As in `[ "$CI" ] && cd web`, after which the shell is in one of two places. */
    let forked = false
    const [before, earlyExit] = [this.shell, exitAfterMoving(list)]

    for (const { operator, step } of list.items) {
      const { shell, leading } = this
      this.step(step, operator === '||' ? { ...outer, obstacle: 'branch' } : outer)
      if (operator === '||' && alwaysExits(step)) {
        // What comes after only runs if this did not.
        this.shell = shell
        this.leading = leading
        asked = forked = false
      } else if (step === earlyExit) {
        // After `cd old && exit 1`, the rest only runs if the `cd` failed.
        this.shell = before
      } else {
        forked ||= asked && this.shell !== shell
        asked ||= asks(step)
      }
      // The two ways join after a `||`, and at the end.
      const joins = operator === '||' || step === list.items.at(-1)?.step
      if (forked && joins) this.shell = { place: 'unknown', entered: this.shell.entered }
    }
  }

  private call(call: Call, context: Surroundings): void {
    const flow = this.flows.get(call) ?? (this.isPlain ? PLAIN_FLOW : undefined)
    if (!flow) throw new Error('A call was left out of the analysis of its shell text.')
    const { leading } = this
    const { place: at, entered } = this.shell
    if (entered) this.entries.set(call, entered)
    for (const step of call.substitutions) this.step(step, context)
    const start = programOf(call) === 'builtin' || programOf(call) === 'command' ? 1 : 0
    const word = call.words[start]
    const operands = call.words.slice(start + 1)
    this.leading = leading && word?.value === 'cd' && !context.nested

    if (word?.value === 'cd' || word?.value === 'pushd') {
      this.cd(call, word, destinationOf(operands, call.cut), hasOwnHandler(flow) ? handled(context) : context)
    } else if (word?.value === 'popd') this.popd(call, word, operands, context)
    else if (word) this.program(call, flow, context)

    const named = [...call.outputs, ...textHandedOn(call, flow)]
    if (named.length > 0) this.claims.push({ kind: 'run', step: call, at, words: named, effect: 'named' })
    if (asks(call)) this.claims.push({ kind: 'question', at, step: call })
  }

  private cd(step: Call, program: Word, destination: Destination, context: Surroundings): void {
    const { operand, path, mode, unclear } = destination
    const { place: at, pushed } = this.shell
    const form = program.value === 'cd' ? 'cd' : 'pushd'
    const obstacle = context.obstacle ?? (unclear ? 'operands' : undefined)
    const word = operand ?? program
    const claim: DirectoryClaim = { kind: 'directory', form, core: this.leading, mode, path, at, word, obstacle, step }
    this.claims.push(claim)
    this.shell = { place: claim, entered: step, pushed: form === 'cd' ? pushed : this.shell }
  }

  private popd(step: Call, word: Word, operands: Word[], context: Surroundings): void {
    const { pushed } = this.shell
    if (pushed && operands.length === 0 && !context.obstacle) this.shell = pushed
    else this.loseTrack(step, word, context.obstacle ?? 'origin')
  }

  private loseTrack(step: Call, word: Word, obstacle: Obstacle): void {
    const base = { kind: 'directory', form: 'cd', core: false, mode: 'shell', path: undefined } as const
    const claim = { ...base, at: this.shell.place, word, obstacle, step }
    this.claims.push(claim)
    this.shell = { place: claim }
  }

  program(call: Call, flow: Flow, context: Surroundings, words = call.words): void {
    let inner: Inner | undefined = { words, at: this.shell.place, context }
    const hidden = this.means.tools.find(words[0]?.path ?? '') ? undefined : hiddenCd(words)
    if (hidden) this.loseTrack(call, hidden, 'program')

    for (let level = call.depth; inner && 'words' in inner; level += 1) {
      if (level > MAX_COMMAND_DEPTH) throw tooDeep()
      this.means.budget.spend('word', inner.words.length)
      inner = claimProgram(inner, { step: call, flow }, this.means.tools, this.claims)
    }
    if (inner) this.innerShell(call, flow, inner)
  }

  private innerShell(call: Call, flow: Flow, { shell: text, at: place, context, flags }: InnerShell): void {
    const before = this.shell
    const obstacle = context.obstacle ?? (text.expands ? 'program' : undefined)
    this.shell = { place }
    const parsed = parseShell(asSource(text), this.means.budget, call.depth + 1)
    this.shells.set(call, { parsed, flags })
    // A variable may hold the rest of the syntax.
    this.text(text.expands ? { ...parsed, error: undefined } : parsed, { ...context, obstacle }, { flow, flags })
    this.shell = before
  }
}

/** After `cd a || …` and `! cd a`, the shell may be in either place. So they are not followed, even if the folder is there. */
function handled(context: Surroundings): Surroundings {
  return { ...context, obstacle: context.obstacle ?? 'handled' }
}

/** The `exit` that the list gets to by `&&` alone, having done nothing but change directory and print. */
function exitAfterMoving({ items }: List): Step | undefined {
  const end = items.find(({ operator, step }) => operator === '||' || !onlyMoves(step))
  return end?.operator === '&&' && alwaysExits(end.step) ? end.step : undefined
}

/** It succeeds whenever its folders are there, which `! cd a` does not. */
function onlyMoves(step: Step): boolean {
  if (step.kind === 'call') return changesDirectory(step) || onlySucceeds(step)
  return !isNegation(step) && stepsIn(step).every(onlyMoves)
}

/** Text that a program may act on, and so may create what it names: a here-document, or what `echo` sends down a pipe. */
function textHandedOn(call: Call, { output }: Flow): Word[] {
  if (!/^(?:echo|printf|cat)$/.test(programOf(call))) return call.inputs
  if (output.readers.length === 0) return []
  return programOf(call) === 'cat' ? call.inputs : call.words.slice(1)
}
