// `checks_nothing`, for Go's tools: they report in their output, and exit with 0.
import { child } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { fileNeed } from '../promises/needs.js'
import { GO_TEST, type TestRun, go, gofmt, readTestNames, readTestRun } from '../tools/go.js'
import { hasOption } from '../tools/usages.js'
import { isOutputJudged } from './checks.js'
import { type RuleSubject, settledCalls } from './rule.js'

export function* idleGofmt(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const call of settledCalls(command, context)) {
    const onlyLists = call.tool === gofmt && hasOption(call.args, '-l') && !hasOption(call.args, '-w -d')
    const isRead = call.flow.output.readers.length > 0
    if (onlyLists && !isRead) yield { at: call.word, ...fault('checks_nothing/gofmt', { call }) }
  }
}

export function* idleGoTest(command: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const call of settledCalls(command, context)) {
    const run = call.tool === go ? readTestRun(call.args) : undefined
    const from = call.directory
    if (!run || !from || from.promised || isOutputJudged(call, command)) continue
    const mayRunATest = run.packages.some(({ path, isRecursive }) =>
      mayHaveTest(run, context.repo.tree.join(from.real, path), isRecursive, context),
    )
    if (!mayRunATest) {
      yield { at: run.word, isAbsence: true, ...fault('checks_nothing/go-run', { call, word: run.word }) }
    }
  }
}

function mayHaveTest(run: TestRun, dir: string, isRecursive: boolean, context: CommandContext): boolean {
  const { repo, promises, work } = context
  const { tree, files, contents, budget } = repo
  const mayGainTest =
    promises.promiserOfPathWith(dir, GO_TEST, work, () => true) ??
    promises.promiser(fileNeed(child(dir, GO_TEST), dir), work)
  if (tree.lookup(dir).kind !== 'directory' || mayGainTest) return true

  const all = isRecursive ? files.below(dir) : [...tree.entries(dir).keys()].map((name) => child(dir, name))
  budget.spend('listedName', all.length)
  const isSelected = (name: string): boolean => run.patterns.some((pattern) => matchesWildcard(pattern, name))
  const tests = all.filter((name) => name.endsWith(GO_TEST))
  return tests.some((file) => {
    const names = contents.read(file, readTestNames)
    budget.spend('word', names.length * run.patterns.length)
    return typeof names === 'string' || names.some(isSelected)
  })
}
