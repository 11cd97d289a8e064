// Follows the working directory through a command. There is one walk for both settings: it marks each claim that only
// `checks: extended` grounds.
import { MAX_COMMAND_DEPTH } from '../limits.js'
import { isAbsolute } from '../paths.js'
import type { Claim, DirectoryClaim, Form, Obstacle, Place } from './claims.js'
import { type Context, type Inner, claimProgram } from './programs.js'
import { parseShell, tooDeep } from './shell/parse.js'
import type { Source } from './source.js'
import { type Call, type Group, type List, type Step, exits, programOf, someCall } from './steps.js'
import { toolNamed } from './tools/index.js'
import { type Word, asSource, isDynamic } from './word.js'

/** Ways to change directory in other shells. */
const FOREIGN_CD = /^(?:cd|chdir|sl|(?:set|push|pop)-location|cd\.\..*)$/i
const CD_FLAG = /^(?:-[LPe]+|--|\/d)$/i
/** What follows `||` without doing the work in another way. */
const NO_WORK: ReadonlySet<string | undefined> = new Set([undefined, 'true', 'false', ':', 'echo', 'printf', 'exit'])

const TOP: Context = {
  nested: false,
  wrapped: false,
  obstacle: undefined,
  negated: false,
  hasFallback: false,
  isFallback: false,
}

const SCOPES: Record<Group['scope'], Partial<Context>> = {
  sequence: {},
  pipe: {},
  block: { nested: true },
  subshell: { nested: true },
  backticks: { nested: true, obstacle: 'backticks' },
  branch: { nested: true, obstacle: 'branch' },
  loop: { nested: true, obstacle: 'loop' },
  function: { nested: true, obstacle: 'function' },
  negation: { nested: true, obstacle: 'handled', negated: true },
}

export function claimsOf(source: Source): Claim[] {
  const { steps, error } = parseShell(source)
  const walk = new Walk()
  for (const step of steps) walk.step(step, TOP)
  if (error) walk.claims.push({ kind: 'syntax', form: 'syntax', extended: true, at: 'start', word: error })
  return walk.claims
}

/** The working directory, above those that `pushd` left behind. */
interface Shell {
  place: Place
  pushed?: Shell | undefined
}

class Walk {
  readonly claims: Claim[] = []
  private shell: Shell = { place: 'start' }
  /** Nothing but `cd` has run so far. */
  private leading = true

  step(step: Step, context: Context): void {
    if (step.kind === 'call') this.call(step, context)
    else if (step.kind === 'list') this.list(step, context)
    else this.group(step, context)
  }

  private group({ scope, steps }: Group, outer: Context): void {
    const before = this.shell
    const context = { ...outer, ...SCOPES[scope] }
    // A function runs wherever it is called from.
    const start: Shell = scope === 'function' ? { place: 'unknown' } : before
    this.shell = start
    for (const step of steps) this.step(step, context)
    if (this.shell === start || scope === 'pipe' || scope === 'subshell' || scope === 'backticks') this.shell = before
  }

  private list({ items }: List, context: Context): void {
    const lastAlternative = (test: (call: Call) => boolean): number =>
      items.findLastIndex(({ operator, step }) => operator === '||' && !exits(step) && someCall(step, test))
    const lastMove = lastAlternative(changesDirectory)
    const lastFallback = lastAlternative((call) => !NO_WORK.has(programOf(call)))
    /** A `cd` came after something that may have failed, so from then on the shell is in one of two places. */
    let forked = false
    let fallible = false

    for (const [index, { operator, step }] of items.entries()) {
      const next = items[index + 1]
      const before = this.shell
      if (operator === '||' && exits(step)) {
        const { leading } = this
        this.step(step, { ...context, obstacle: 'branch', isFallback: true })
        Object.assign(this, { shell: before, leading })
        forked = fallible = false
        continue
      }
      if (operator === '||' && forked) this.shell = { place: 'unknown' }

      const rescued = next?.operator === '||' && !exits(next.step) && step.kind === 'call' && changesDirectory(step)
      const obstacle = operator === '||' ? 'branch' : rescued || index < lastMove ? 'handled' : context.obstacle
      // In `test -f old && exit 1`, the absence is what is wanted.
      const negated = context.negated || (next?.operator === '&&' && exits(next.step) && isTest(step))
      const hasFallback = context.hasFallback || index < lastFallback
      const isFallback = context.isFallback || operator === '||'
      this.step(step, { nested: context.nested, wrapped: context.wrapped, obstacle, negated, hasFallback, isFallback })

      if (this.shell === before) fallible = true
      else forked ||= fallible
    }
    if (forked) this.shell = { place: 'unknown' }
  }

  private call(call: Call, context: Context): void {
    const { leading } = this
    for (const step of call.substitutions) this.step(step, { ...context, nested: true })
    const [word, ...operands] = /^(?:builtin|command)$/.test(programOf(call) ?? '') ? call.words.slice(1) : call.words
    const isCd = word?.value === 'cd'
    this.leading = leading && isCd && !context.nested
    const at = this.shell.place

    if (word?.value === 'popd') this.popd(word, operands, context)
    else if (isCd || word?.value === 'pushd') this.cd(word, operands, call.cut, context)
    else if (word) this.program(call, at, context)
    if (call.outputs.length > 0) this.claims.push({ kind: 'run', at, words: call.outputs, effect: 'named' })
  }

  private cd(program: Word, words: Word[], cut: boolean, context: Context): void {
    const isCd = program.value === 'cd'
    // cmd's /d is a flag only before a path.
    const start = words.findIndex(
      ({ value }, index) => !CD_FLAG.test(value) || (isAbsolute(value) && !words[index + 1]),
    )
    const [operand, ...extra] = start < 0 ? [] : words.slice(start)
    const path = operand?.value === '-' ? undefined : operand?.path
    const unclear =
      path === undefined ? cut : /^[-+]/.test(path) || (extra.length > 0 && !isAbsolute(path) && !isDynamic(path))
    const flags = words.slice(0, Math.max(start, 0))

    const claim = this.move(
      operand ?? program,
      context.obstacle ?? (unclear ? 'operands' : undefined),
      isCd ? 'cd' : 'pushd',
    )
    claim.path = path
    claim.extended = !this.leading
    if (flags.some(({ value }) => value.includes('P'))) claim.mode = 'physical'
    this.shell = { place: claim, pushed: isCd ? this.shell.pushed : this.shell }
  }

  private popd(word: Word, operands: Word[], context: Context): void {
    const { pushed } = this.shell
    const obstacle = context.obstacle ?? (!pushed || operands.length > 0 ? 'operands' : undefined)
    this.shell = pushed && !obstacle ? pushed : { place: this.move(word, obstacle, 'pushd') }
  }

  private move(word: Word, obstacle: Obstacle | undefined, form: Form = 'cd'): DirectoryClaim {
    const at = this.shell.place
    const claim: DirectoryClaim = {
      kind: 'directory',
      form,
      extended: true,
      mode: 'shell',
      path: undefined,
      at,
      word,
      obstacle,
    }
    this.claims.push(claim)
    return claim
  }

  private program({ words, depth }: Call, at: Place, context: Context): void {
    // "Run: cd web", "eval 'cd web'" and "Set-Location web" all move, in ways that are not followed.
    const hidden = toolNamed(words[0]?.path ?? '') ? undefined : words.find(hidesCd)
    if (hidden) this.shell = { place: this.move(hidden, 'program') }

    let inner: Inner | undefined = { words, at, context }
    for (let level = depth; inner && 'words' in inner; level += 1) {
      if (level > MAX_COMMAND_DEPTH) throw tooDeep()
      inner = claimProgram(inner.words, inner.at, inner.context, this.claims)
    }
    if (inner) this.innerShell(inner.shell, inner.at, inner.context, depth + 1)
  }

  private innerShell(text: Word, place: Place, context: Context, depth: number): void {
    const before = this.shell
    const obstacle = context.obstacle ?? (text.expands ? 'program' : undefined)
    this.shell = { place }
    for (const step of parseShell(asSource(text), depth).steps) this.step(step, { ...context, obstacle })
    this.shell = before
  }
}

function changesDirectory(call: Call): boolean {
  return programOf(call) === 'cd' || programOf(call) === 'pushd'
}

function isTest(step: Step): boolean {
  return someCall(step, (call) => programOf(call) === 'test' || programOf(call) === '[')
}

function hidesCd({ value }: Word, index: number, [program]: Word[]): boolean {
  if (index === 0) return FOREIGN_CD.test(value)
  return value === 'cd' || (program?.value === 'eval' && /\bcd\b/.test(value))
}
