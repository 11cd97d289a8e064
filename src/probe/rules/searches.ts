// Each grep of a command: what it reads, and what the command makes of its answer.
import { groupBy } from '../basics/collections.js'
import { anchorOf } from '../ground/anchors.js'
import type { CommandContext } from '../ground/command-context.js'
import type { GroundedCall } from '../ground/ground.js'
import type { Repo } from '../repo/repo.js'
import type { Flow } from '../shell/status.js'
import { type Call, type Step, programOf } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import { type Grep, readGrep } from '../tools/grep.js'

export interface Search extends Grep {
  call: GroundedCall
  flow: Flow
  /** The search that its output is piped to. */
  next?: Search | undefined
  /** The comparison of its count with zero, if the command needs that to hold. */
  zeroTest: ZeroTest | undefined
  /** The command needs it to find nothing. */
  assertsAbsence: boolean
}

type ZeroTest = { by: 'grep' } | { by: 'test'; isArithmetic: boolean; inDoubleBrackets: boolean }

const IS_ZERO = /^(?:(?:==?|-eq|-le) 0|-lt 1)$/

/** The plan's own, and not those of package scripts. */
export function searchesOf(calls: readonly GroundedCall[], flows: ReadonlyMap<Call, Flow>): Search[] {
  const own = calls.filter(({ through }) => through.length === 0)
  const greps = new Map(own.map((call) => [call.step as Step, readGrep(call.program, call.args)]))
  const tests = own.filter(
    ({ program, step }) => (program === 'test' || program === '[') && flows.get(step)?.expects === 'success',
  )
  const testsByOperand = groupBy(tests, ({ args }) => operandOf(args.words))

  function zeroTestOf(grep: Grep, { pipedTo, capturedBy }: Flow): ZeroTest | undefined {
    const counters = pipedTo.filter((step) => programOf(step) === 'wc')
    const [last, ...others] = pipedTo.filter((step) => !/^(?:wc|tr|xargs)$/.test(programOf(step) ?? ''))
    if (Number(grep.has('count')) + counters.length !== 1 || others.length > 0) return undefined
    if (last) {
      const reader = greps.get(last)
      const isZero =
        reader?.patterns.some(({ value }) => /^\^?(?:\s|\\s|\*)*0\$?$/.test(value)) && !reader.has('inverted')
      return isZero && flows.get(last as Call)?.expects === 'success' ? { by: 'grep' } : undefined
    }
    const candidates = capturedBy?.assigns
      ? testsByOperand.get(capturedBy.assigns)
      : testsByOperand.get('$(')?.filter(({ step }) => step === capturedBy)
    const test = candidates?.find(({ step }) => step.pos >= (capturedBy?.pos ?? 0))
    const comparison =
      test?.args.words
        .slice(1)
        .flatMap(({ value }) => (value === ']' ? [] : value))
        .join(' ') ?? ''
    if (!test || !IS_ZERO.test(comparison)) return undefined
    return {
      by: 'test',
      isArithmetic: comparison.startsWith('-'),
      inDoubleBrackets: test.step.inDoubleBrackets === true,
    }
  }

  const searches = own.flatMap((call): Search | [] => {
    const [grep, flow] = [readGrep(call.program, call.args), flows.get(call.step)]
    if (!grep || !flow) return []
    const zeroTest = zeroTestOf(grep, flow)
    const isForbidden = flow.expects === 'failure' && flow.pipedTo.length === 0 && !flow.capturedBy
    const assertsAbsence = (isForbidden || zeroTest !== undefined) && !call.context.isFallback
    return { ...grep, call, flow, zeroTest, assertsAbsence }
  })
  const byStep = new Map<Step | undefined, Search>(searches.map((search) => [search.call.step, search]))
  for (const search of searches) search.next = byStep.get(search.flow.pipedTo[0])
  return searches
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
export function isNeverMatched({ has, next, flow }: Search): boolean {
  return (
    has('quiet') &&
    next !== undefined &&
    flow.pipedTo.length === 1 &&
    next.flow.expects === 'success' &&
    !next.flow.capturedBy
  )
}
