import { child } from '../basics/paths.js'
import { fileClaims } from '../command/file-claims.js'
import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { groundFile } from '../ground/file.js'
import type { GroundedCall, GroundedCommand } from '../ground/ground.js'
import { isFault } from '../ground/outcome.js'
import { fileNeed } from '../promises/needs.js'
import { GO_TEST, go, gofmt, readTestNames, readTestRun } from '../tools/go.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { grep } from '../tools/grep.js'
import { readsOnlyReferences, tsc } from '../tools/typescript.js'
import { hasOption } from '../tools/usages.js'
import { isCheck } from './checks.js'
import { rejectionsOf } from './faulty-arguments.js'
import { type RuleFinding, type RuleSubject, readAround, settledCalls } from './rule.js'
import { type Search, isNeverMatched } from './searches.js'

/** The command passes whatever the code is. */
export function* checksNothing(command: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  yield* idleTypeChecks(command, context)
  for (const search of command.searches) yield* idleSearch(search, command, context)
  for (const call of settledCalls(command, context)) {
    if (call.tool === gofmt) yield* idleListing(call, command)
    if (call.tool === go) yield* idleGoTest(call, context)
  }
}

/** Programs, and names of scripts, that may check types. */
const TYPE_CHECKERS = /^(?:next|astro|nuxt|svelte-check)$/
const MAY_CHECK_TYPES = /build|type|check|tsc|compile|verify|validate|^ci$/

function* idleTypeChecks(command: GroundedCommand, context: CommandContext): Generator<RuleFinding> {
  const idle = new Set(
    settledCalls(command, context).filter(
      (call) =>
        call.tool === tsc && readAround(call.directory, context, (folder) => readsOnlyReferences(call.args, folder)),
    ),
  )
  const mayCheckTypes = (call: GroundedCall): boolean => {
    const { tool, program, scripts, word } = call
    if (tool === tsc) return !idle.has(call)
    const unfollowed = command.followed.has(word) ? [] : scripts
    return TYPE_CHECKERS.test(program) || unfollowed.some((script) => MAY_CHECK_TYPES.test(script.word.value))
  }
  if (command.calls.some(mayCheckTypes)) return
  for (const call of idle) yield { at: call.word, ...fault('checks_nothing/references', { call }) }
}

function* idleSearch(
  search: Search,
  { outcomes, calls, flows }: RuleSubject,
  context: CommandContext,
): Generator<RuleFinding> {
  const { call, flow, files, patterns, dialect, has } = search
  const { directory, word } = call
  if (has('quiet') && flow.pipedTo.length > 0) {
    if (!flow.failsPipe && !isNeverMatched(search)) yield { at: word, ...fault('checks_nothing/quiet-pipe', { call }) }
  } else if (has('quiet') && flow.expects === 'success') {
    // A count or a list of names may be one line, for which it is a sound test.
    const feeds = (other: GroundedCall): boolean =>
      flows.get(other.step)?.pipedTo[0] === call.step && (other.program === 'cat' || isCheck(other))
    // `grep -qv '^#'` may well ask for a line that is no comment.
    const isLiteral = patterns.some(({ value }) => literalsOf(value, dialect).length > 0)
    if (has('inverted') && isLiteral && (files.length > 0 || calls.some(feeds))) {
      yield { at: word, ...fault('checks_nothing/inverted', { call }) }
    }
    if (call.tool === grep && hasOption(call.args, '-L')) {
      yield { at: word, ...fault('checks_nothing/unlisted', { call }) }
    }
  }

  if (!search.assertsAbsence || search.zeroTest) return
  const [rejection] = rejectionsOf(call, context)
  if (rejection) yield { at: rejection.word, ...fault('checks_nothing/rejected', { call, ...rejection }) }
  if (rejection || !directory) return
  for (const claim of fileClaims(call, 'start')) {
    const { verdict, target = null } = groundFile(claim, directory, context).outcome ?? {}
    // Where another part of the command needs the file, its absence does fail the command.
    if (verdict !== 'path_missing' || outcomes.some((outcome) => outcome.target === target && isFault(outcome))) {
      continue
    }
    yield {
      at: claim.word,
      target,
      ...fault('checks_nothing/no-file', { call, thing: { word: claim.word, path: target } }),
    }
  }
}

function* idleListing(call: GroundedCall, { flows }: RuleSubject): Generator<RuleFinding> {
  const { pipedTo = [], capturedBy } = flows.get(call.step) ?? {}
  const isRead = pipedTo.length > 0 || capturedBy !== undefined || call.step.redirected
  if (hasOption(call.args, '-l') && !hasOption(call.args, '-w -d -e') && !isRead) {
    yield { at: call.word, ...fault('checks_nothing/gofmt', { call }) }
  }
}

function* idleGoTest(call: GroundedCall, { repo, promises, work }: CommandContext): Generator<RuleFinding> {
  const { tree, files, contents, budget } = repo
  const run = readTestRun(call.args)
  const from = call.directory
  if (!run || !from || from.promised) return
  for (const { path, isRecursive } of run.packages) {
    const dir = tree.join(from.real, path)
    const mayGainTest =
      promises.promiserOfPathWith(dir, GO_TEST, work, () => true) ??
      promises.promiser(fileNeed(child(dir, GO_TEST), dir), work)
    if (tree.lookup(dir).kind !== 'directory' || mayGainTest) return
    const all = isRecursive ? files.below(dir) : [...tree.entries(dir).keys()].map((name) => child(dir, name))
    budget.spend('listedName', all.length)
    for (const file of all.filter((name) => name.endsWith(GO_TEST))) {
      const names = contents.read(file, readTestNames)
      budget.spend('listedName', names.length)
      if (typeof names === 'string' || names.some(run.selects)) return
    }
  }
  yield { at: run.word, ...fault('checks_nothing/go-run', { call, word: run.word }) }
}
