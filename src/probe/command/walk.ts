// Follows the working directory through a command.
import type { Budget } from '../../basics/budget.js'
import { MAX_COMMAND_DEPTH } from '../../basics/limits.js'
import { type Allowance, FILE_TEST, allowanceFor, isIdle } from '../shell/allowances.js'
import { type Flow, PLAIN_FLOW } from '../shell/flow.js'
import type { Future } from '../shell/futures.js'
import { type Parsed, parseShell, tooDeep } from '../shell/parse.js'
import { isPowerShell } from '../shell/powershell.js'
import { type Runner, addFlows } from '../shell/status.js'
import {
  type Call,
  type Group,
  type List,
  type Step,
  asks,
  callsIn,
  changesDirectory,
  exits,
  isPlainChain,
  programOf,
  stepsIn,
} from '../shell/steps.js'
import { type Source, type Word, asSource } from '../shell/word.js'
import type { Toolbox } from '../tools/toolbox.js'
import { type Destination, destinationOf, hiddenCd } from './cd.js'
import type { Claim, DirectoryClaim, Guard, Obstacle, Place, Surroundings, ToolCall } from './claims.js'
import { type Inner, claimProgram } from './programs.js'
import { isHarmless } from './tool-lines.js'

export interface Walked {
  claims: Claim[]
  /** Each shell text that was met: the command's own, and those of `bash -c`. */
  texts: Parsed[]
  /** What may happen from the command's start, and the flow of each call. Undefined if nothing asked for that. */
  analysis?: { start: Future; flows: ReadonlyMap<Call, Flow> } | undefined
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
  entered?: DirectoryClaim | undefined
}

class Walk {
  readonly claims: Claim[] = []
  readonly texts: Parsed[] = []
  analysis: Walked['analysis']
  private readonly flows = new Map<Call, Flow>()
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
    this.analysis ??= { start, flows: this.flows }
  }

  private step(step: Step, context: Surroundings): void {
    if (step.kind === 'call') this.call(step, context)
    else if (step.kind === 'list') this.list(step, context)
    else this.group(step, context)
  }

  private group(group: Group, outer: Surroundings): void {
    const { scope, steps, redirections } = group
    const context = { ...outer, ...INSIDE[scope] }
    if (scope === 'negation' && callsIn(group).every(changesDirectory)) context.obstacle ??= 'handled'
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
      if (operator === '||' && exits(step)) {
        // What comes after only runs if this did not.
        this.shell = shell
        this.leading = leading
        asked = forked = false
      } else if (step === earlyExit) {
        // After `cd old && exit 1`, the rest only runs if the `cd` failed.
        this.shell = before
      } else if (this.shell === shell) asked ||= asks(step)
      else forked ||= asked
    }
    if (forked) this.shell = { place: 'unknown', entered: this.shell.entered }
  }

  private call(call: Call, outer: Surroundings): void {
    const flow = this.flows.get(call) ?? (this.isPlain ? PLAIN_FLOW : undefined)
    if (!flow) throw new Error('A call was left out of the analysis of its shell text.')
    const context = flow.rescue.changesDirectory ? { ...outer, obstacle: outer.obstacle ?? 'handled' } : outer
    const { leading } = this
    const { place: at, entered } = this.shell
    // With work to do in the folder, the command does not only ask whether it is there.
    if (entered?.doubt === 'asked' && !isIdle(call)) entered.doubt = undefined
    for (const step of call.substitutions) this.step(step, context)
    const start = programOf(call) === 'builtin' || programOf(call) === 'command' ? 1 : 0
    const word = call.words[start]
    const operands = call.words.slice(start + 1)
    this.leading = leading && word?.value === 'cd' && !context.nested

    if (word?.value === 'cd' || word?.value === 'pushd') {
      this.cd(word, destinationOf(operands, call.cut), allowanceFor(call, flow), context)
    } else if (word?.value === 'popd') this.popd(word, operands, context)
    else if (word) this.program(call, flow, context)

    const named = [...call.outputs, ...textHandedOn(call, flow)]
    if (named.length > 0) this.claims.push({ kind: 'run', at, words: named, effect: 'named' })
    if (flow.guards.length > 0) this.claims.push(guardOf(call, flow, at))
  }

  private cd(program: Word, destination: Destination, doubt: Allowance | undefined, context: Surroundings): void {
    const { operand, path, mode, unclear } = destination
    const { place: at, pushed } = this.shell
    const form = program.value === 'cd' ? 'cd' : 'pushd'
    const own = doubt === 'handled' ? doubt : unclear ? 'operands' : undefined
    const obstacle = context.obstacle ?? own
    const word = operand ?? program
    const claim: DirectoryClaim = { kind: 'directory', form, core: this.leading, mode, path, at, word, obstacle, doubt }
    this.claims.push(claim)
    this.shell = { place: claim, entered: claim, pushed: form === 'cd' ? pushed : this.shell }
  }

  private popd(word: Word, operands: Word[], context: Surroundings): void {
    const { pushed } = this.shell
    if (pushed && operands.length === 0 && !context.obstacle) this.shell = pushed
    else this.loseTrack(word, context.obstacle ?? 'origin')
  }

  private loseTrack(word: Word, obstacle: Obstacle): void {
    const base = { kind: 'directory', form: 'cd', core: false, mode: 'shell', path: undefined } as const
    const claim = { ...base, at: this.shell.place, word, obstacle }
    this.claims.push(claim)
    this.shell = { place: claim }
  }

  program(call: Call, flow: Flow, context: Surroundings, words = call.words): void {
    const { depth } = call
    let inner: Inner | undefined = { words, at: this.shell.place, context }
    const hidden = this.means.tools.find(words[0]?.path ?? '') ? undefined : hiddenCd(words)
    if (hidden) this.loseTrack(hidden, 'program')

    for (let level = depth; inner && 'words' in inner; level += 1) {
      if (level > MAX_COMMAND_DEPTH) throw tooDeep()
      this.means.budget.spend('word', inner.words.length)
      inner = claimProgram(inner, { step: call, flow }, this.means.tools, this.claims)
    }
    if (inner) this.innerShell(inner.shell, inner.at, inner.context, depth + 1, { flow, flags: inner.flags })
  }

  private innerShell(text: Word, place: Place, context: Surroundings, depth: number, runner: Runner): void {
    const before = this.shell
    const obstacle = context.obstacle ?? (text.expands ? 'program' : undefined)
    this.shell = { place }
    const parsed = parseShell(asSource(text), this.means.budget, depth)
    // A variable may hold the rest of the syntax.
    this.text(text.expands ? { ...parsed, error: undefined } : parsed, { ...context, obstacle }, runner)
    this.shell = before
  }
}

/** The `exit` that the list gets to by `&&` alone, having done nothing but change directory. */
function exitAfterMoving({ items }: List): Step | undefined {
  if (!items.some(({ step }) => exits(step))) return undefined
  const isQuiet = (step: Step): boolean => callsIn(step).every((call) => changesDirectory(call) || isIdle(call))
  const end = items.find(({ operator, step }) => operator === '||' || exits(step) || !isQuiet(step))
  return end?.operator === '&&' && exits(end.step) ? end.step : undefined
}

/** Text that a program may act on, and so may create what it names: a here-document, or what `echo` sends down a pipe. */
function textHandedOn(call: Call, { output }: Flow): Word[] {
  if (!/^(?:echo|printf|cat)$/.test(programOf(call))) return call.inputs
  if (output.readers.length === 0) return []
  return programOf(call) === 'cat' ? call.inputs : call.words.slice(1)
}

function guardOf(call: Call, { guards }: Flow, at: Place): Guard {
  const origin = (offset: number): number => (offset === Infinity ? offset : call.source.origin(offset))
  const over = guards.map(({ start, end }) => ({ start: origin(start), end: origin(end) }))
  return { kind: 'guard', at, words: pathsTestedBy(call), over }
}

/** Neither the text that `test` compares nor the pattern of a search is a path. */
function pathsTestedBy(call: Call): Word[] {
  const { words } = call
  if (/^(?:test|\[)$/.test(programOf(call))) return words.filter((_, at) => FILE_TEST.test(words[at - 1]?.value ?? ''))
  const operands = words.slice(1).filter(({ value }) => !value.startsWith('-'))
  return /^(?:e?grep|rg)$/.test(programOf(call)) ? operands.slice(1) : operands
}
