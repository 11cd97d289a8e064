// Each grep of a command: what it reads, and what the command makes of its answer.
import { groupBy } from '../../basics/collections.js'
import { isTest } from '../command/tool-lines.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import { anchorOf } from '../ground/resolve.js'
import type { Repo } from '../repo/repo.js'
import { type Call, type Step, programOf } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import { type Grep, readGrep } from '../tools/grep.js'

export interface Search extends Grep {
  call: GroundedCall
  /** The search that its output is piped to. */
  next?: Search | undefined
  /** The comparison of its count with a number, if the command needs that to hold. */
  comparison: Comparison | undefined
  /** The author wants it to find nothing. */
  assertsAbsence: boolean
}

interface Comparison {
  /** The `test` that compares the count, or the grep that looks for a 0 in it. */
  call: GroundedCall
  wantsZero: boolean
  /** `[[ "" -eq 0 ]]` holds. */
  takesEmptyForZero: boolean
}

const WITH_A_NUMBER = /^(?:==?|-eq|-ne|-[gl][te]) \d+$/
const IS_ZERO = /^(?:(?:==?|-eq|-le) 0|-lt 1)$/

/** The searches in the plan's own text. Those in package scripts are left out. */
export function searchesOf(calls: readonly GroundedCall[]): Search[] {
  const own = calls.filter(({ through }) => through.length === 0)
  const tests = own.filter((call) => isTest(call) && call.flow.expects === 'success')
  const testsByOperand = groupBy(tests, ({ args }) => operandOf(args.words))
  const byStep = new Map<Step | undefined, Search>()
  for (const call of own) {
    const grep = readGrep(call.program, call.args)
    if (grep) byStep.set(call.step, { ...grep, call, comparison: undefined, assertsAbsence: false })
  }

  function comparisonOf({ has, call }: Search): Comparison | undefined {
    const { pipedTo, capturedBy } = call.flow.output
    const counters = pipedTo.filter((step) => programOf(step) === 'wc')
    const [last, ...others] = pipedTo.filter((step) => !/^(?:wc|tr|xargs)$/.test(programOf(step)))
    if (Number(has('count')) + counters.length !== 1 || others.length > 0) return undefined
    return last ? searchForZero(byStep.get(last)) : capturedBy && comparisonInTest(capturedBy, testsByOperand)
  }

  for (const search of byStep.values()) {
    const { expects, output, isFallback } = search.call.flow
    const isForbidden = expects === 'failure' && output.pipedTo.length === 0 && !output.isCaptured
    search.next = byStep.get(output.pipedTo[0])
    search.comparison = comparisonOf(search)
    search.assertsAbsence = (isForbidden || search.comparison?.wantsZero === true) && !isFallback
  }
  return [...byStep.values()]
}

function searchForZero(search: Search | undefined): Comparison | undefined {
  if (!search || search.has('inverted') || search.call.flow.expects !== 'success') return undefined
  const isZero = search.patterns.some(({ value }) => /^\^?(?:\s|\\s|\*)*0\$?$/.test(value))
  return isZero ? { call: search.call, wantsZero: true, takesEmptyForZero: false } : undefined
}

/** `capture` is the test itself, or sets a variable that a later test reads. */
function comparisonInTest(capture: Call, tests: Map<string | undefined, GroundedCall[]>): Comparison | undefined {
  const { assigns } = capture
  const test = assigns
    ? tests.get(assigns)?.find(({ step }) => step.pos >= capture.end)
    : tests.get('$(')?.find(({ step }) => step === capture)
  if (!test || (assigns && !keepsValue(capture, assigns, test.step))) return undefined
  const words = test.args.words.slice(1).map(({ value }) => value)
  const comparison = words.filter((word) => word !== ']').join(' ')
  const takesEmptyForZero = test.step.inDoubleBrackets === true && comparison.startsWith('-')
  return WITH_A_NUMBER.test(comparison)
    ? { call: test, wantsZero: IS_ZERO.test(comparison), takesEmptyForZero }
    : undefined
}

/** Whether the variable holds just that output when the test reads it. */
function keepsValue({ source: { text }, pos, end }: Call, name: string, test: Call): boolean {
  const isWhole = /^\w+="?(?:\$\(|`).*[)`]"?$/s.test(text.slice(pos, end))
  const between = text.slice(end, test.pos).replaceAll(`$${name}`, '').replaceAll(`\${${name}}`, '')
  return isWhole && !new RegExp(String.raw`\b${name}\b`).test(between)
}

/** What a test compares: the name of a variable, or `$(` for a substitution that is the whole word. */
function operandOf([word]: readonly Word[]): string | undefined {
  const value = word?.value ?? ''
  return /^(?:\$\((?!\().*\)|`.*`)$/s.test(value) ? '$(' : /^\$\{?(\w+)\}?$/.exec(value)?.[1]
}

/** The files that it names, as paths from the repository root. A glob stays one. */
export function pathsOf({ files, call: { directory } }: Search, context: CommandContext): string[] {
  return files.flatMap(({ path, expands }) => {
    const anchor = anchorOf(path.replaceAll('*', '\x01'), context)
    if (expands || anchor.path === undefined || !directory) return []
    return context.repo.tree.join(anchor.from === 'here' ? directory.real : '.', anchor.path.replaceAll('\x01', '*'))
  })
}

/** Whether the file holds the text today. One that is there and cannot be read may. */
export function mayHold(file: string, text: string, { tree, contents, budget }: Repo): boolean {
  budget.spend('fileLookup')
  const { kind } = tree.lookup(file)
  if (kind !== 'file') return kind === 'outside'
  const source = contents.read(file, asText)
  if (typeof source === 'string') return true
  budget.spend('searchedCharacter', source.text.length)
  return source.text.includes(text)
}

const asText = (text: string): { text: string } => ({ text })

/** `grep -q a | grep b`: the second is given nothing, and the command needs it to match. */
export function isNeverMatched({ has, next, call }: Search): boolean {
  const isNeeded = next?.call.flow.isDecisive === true && next.call.flow.expects === 'success'
  return has('quiet') && isNeeded && next.files.length === 0 && call.flow.output.pipedTo.length === 1
}
