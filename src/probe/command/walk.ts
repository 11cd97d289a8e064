// Follows the working directory through a command.
import type { Budget } from '../basics/budget.js'
import { MAX_COMMAND_DEPTH } from '../basics/limits.js'
import { type Parsed, parseShell, tooDeep } from '../shell/parse.js'
import type { Source } from '../shell/source.js'
import { type Call, type Group, type List, type Step, exits, programOf, stepsIn } from '../shell/steps.js'
import { type Word, asSource } from '../shell/word.js'
import type { Toolbox } from '../tools/toolbox.js'
import { destinationOf, hiddenCd } from './cd.js'
import type { Claim, DirectoryClaim, Obstacle, Place, ToolCall } from './claims.js'
import { type Inner, claimProgram } from './programs.js'
import { type ShellContext, TOP_LEVEL, asks, inGroup, inList } from './shell-context.js'

export interface Walked {
  claims: Claim[]
  /** Each shell text that was met: the command's own, and those of `bash -c`. */
  texts: Parsed[]
}

/** What reading a command takes. */
export interface Means {
  tools: Toolbox
  budget: Budget
}

export function walkCommand(source: Source, means: Means): Walked {
  const walk = new Walk(means)
  walk.text(parseShell(source, means.budget), TOP_LEVEL)
  return walk
}

/** A package script, which its caller runs in `context`, with `passed` at the end of its text. */
export function walkScript(source: Source, passed: readonly Word[], context: ShellContext, means: Means): Walked {
  const { steps, error } = parseShell(source, means.budget)
  let last = steps.at(-1)
  while (last && last.kind !== 'call') {
    last = last.kind === 'group' && last.scope === 'subshell' ? undefined : stepsIn(last).at(-1)
  }
  if (last && !error) last.words = [...last.words, ...passed]

  const walk = new Walk(means)
  walk.text({ source, steps, error: undefined }, { ...context, nested: true, wrapped: true })
  return walk
}

/** The tool that a package manager runs in place of a script, as in `pnpm vitest run`. */
export function walkTool({ step, context }: ToolCall, words: Word[], means: Means): Walked {
  const walk = new Walk(means)
  walk.program(step, { ...context, nested: true, wrapped: true }, words)
  return walk
}

const OWN_SHELL: ReadonlySet<Group['scope']> = new Set(['pipeline', 'background', 'subshell', 'backticks'])

/** The working directory, above those that `pushd` left behind. */
interface Shell {
  place: Place
  pushed?: Shell | undefined
}

class Walk {
  readonly claims: Claim[] = []
  readonly texts: Parsed[] = []
  private shell: Shell = { place: 'start' }
  /** Nothing but `cd` has run so far. */
  private leading = true

  constructor(private readonly means: Means) {}

  text(parsed: Parsed, context: ShellContext): void {
    const { steps, error } = parsed
    this.texts.push(parsed)
    for (const step of steps) this.step(step, context)
    if (error) this.claims.push({ kind: 'syntax', form: 'syntax', at: 'start', word: error })
  }

  private step(step: Step, context: ShellContext): void {
    if (step.kind === 'call') this.call(step, context)
    else if (step.kind === 'list') this.list(step, context)
    else this.group(step, context)
  }

  private group(group: Group, outer: ShellContext): void {
    const { scope, steps } = group
    const context = inGroup(group, outer)
    const before = this.shell
    // A function runs wherever it is called from.
    const start: Shell = scope === 'function' ? { place: 'unknown' } : before
    this.shell = start
    for (const step of steps) {
      if (scope === 'pipeline') this.shell = start
      this.step(step, context)
    }
    if (this.shell === start || OWN_SHELL.has(scope)) this.shell = before
  }

  private list(list: List, outer: ShellContext): void {
    const contextOf = inList(list, outer)
    let asked = false
    /** As in `[ "$CI" ] && cd web`, after which the shell is in one of two places. */
    let forked = false

    let index = 0
    for (const item of list.items) {
      const { operator, step } = item
      const { shell, leading } = this
      this.step(step, contextOf(item, index++))
      if (operator === '||' && exits(step)) {
        // What comes after only runs if this did not.
        this.shell = shell
        this.leading = leading
        asked = forked = false
      } else if (this.shell === shell) asked ||= asks(step)
      else forked ||= asked
    }
    if (forked) this.shell = { place: 'unknown' }
  }

  private call(call: Call, context: ShellContext): void {
    const { leading } = this
    const at = this.shell.place
    for (const step of call.substitutions) this.step(step, context)
    const start = programOf(call) === 'builtin' || programOf(call) === 'command' ? 1 : 0
    const word = call.words[start]
    const operands = call.words.slice(start + 1)
    this.leading = leading && word?.value === 'cd' && !context.nested

    if (word?.value === 'cd' || word?.value === 'pushd') this.cd(word, operands, call.cut, context)
    else if (word?.value === 'popd') this.popd(word, operands, context)
    else if (word) this.program(call, context)
    if (call.outputs.length > 0) this.claims.push({ kind: 'run', at, words: call.outputs, effect: 'named' })
  }

  private cd(program: Word, words: Word[], cut: boolean, context: ShellContext): void {
    const { operand, path, mode, unclear } = destinationOf(words, cut)
    const { place: at, pushed } = this.shell
    const form = program.value === 'cd' ? 'cd' : 'pushd'
    const obstacle = context.obstacle ?? (unclear ? 'operands' : undefined)
    const doubt = context.forgiven ? 'handled' : undefined
    const word = operand ?? program
    const claim: DirectoryClaim = { kind: 'directory', form, core: this.leading, mode, path, at, word, obstacle, doubt }
    this.claims.push(claim)
    this.shell = { place: claim, pushed: form === 'cd' ? pushed : this.shell }
  }

  private popd(word: Word, operands: Word[], context: ShellContext): void {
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

  program(call: Call, context: ShellContext, words = call.words): void {
    const { depth } = call
    let inner: Inner | undefined = { words, at: this.shell.place, context }
    const hidden = this.means.tools.find(words[0]?.path ?? '') ? undefined : hiddenCd(words)
    if (hidden) this.loseTrack(hidden, 'program')

    for (let level = depth; inner && 'words' in inner; level += 1) {
      if (level > MAX_COMMAND_DEPTH) throw tooDeep()
      this.means.budget.spend('word', inner.words.length)
      inner = claimProgram(inner, call, this.means.tools, this.claims)
    }
    if (inner) this.innerShell(inner.shell, inner.at, inner.context, call)
  }

  private innerShell(text: Word, place: Place, context: ShellContext, runBy: Call): void {
    const before = this.shell
    const obstacle = context.obstacle ?? (text.expands ? 'program' : undefined)
    this.shell = { place }
    const parsed = { ...parseShell(asSource(text), this.means.budget, runBy.depth + 1), runBy }
    // A variable may hold the rest of the syntax.
    this.text(text.expands ? { ...parsed, error: undefined } : parsed, { ...context, obstacle })
    this.shell = before
  }
}
