// What a missing path means to each call of a command, so that `allowanceFor` can say whether the command allows for it.
import { baseName, isWithin, join, parent } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import type { DirectoryClaim, ManifestClaim, Place } from '../command/claims.js'
import { type Absence, type Allowance, allowanceFor } from '../shell/allowances.js'
import { type Call, FILE_TEST, type Status, programOf } from '../shell/steps.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import type { Miss } from './miss.js'
import { anchorOf } from './resolve.js'

const WORKING_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))\//
/** The first name of a path that is not literal, and all after it. */
const FROM_A_WILDCARD = /(?<=^|\/)[^/]{0,255}[*?].*/s

type Naming = DirectoryClaim | ManifestClaim

/** What would only be a warning is excused by a test for it, and by nothing else. */
export function allowanceOf(miss: Miss, context: CommandContext): Allowance | undefined {
  const { analysis, claims } = context.walked
  const step = analysis && callAt(miss.word, [...analysis.flows.keys()])
  if (!step) return undefined
  context.repo.budget.spend('word', analysis.flows.size)

  const { blocked } = miss
  const naming = claims.filter((claim) => claim.kind === 'directory' || claim.kind === 'manifest')
  const needing = new Set([step, ...naming.filter((claim) => blocked && needs(claim, pathOf(blocked))).map(stepOf)])
  const leaving = new Set(naming.filter(({ kind }) => kind === 'directory').map(stepOf))
  const allowance = allowanceFor({ step, tests: testsFor(miss, context), needing, leaving }, analysis)
  return blocked || allowance === 'guarded' ? allowance : undefined
}

/** The innermost call that holds the word. */
function callAt(word: Word, calls: Call[]): Call | undefined {
  const at = rangeOf(word).start
  const holding = calls.filter(({ source, pos, end }) => source.origin(pos) <= at && at < source.origin(end))
  return holding.sort((a, b) => b.depth - a.depth)[0]
}

function stepOf(claim: Naming): Call {
  return claim.kind === 'directory' ? claim.step : claim.call.step
}

/** npm may run with a manifest from further up, and a tool that is moved in an unknown way with any. */
function needs(claim: Naming, path: string): boolean {
  const isSure = claim.kind === 'directory' || (claim.manifest.parents !== 'inherited' && claim.ifMissing !== 'ignore')
  return isSure && isWithin(pathOf(claim), path)
}

/** As it is written, since a step that fails leaves the shell where it was. */
function pathOf(claim: Naming | Place): string {
  if (typeof claim === 'string') return claim
  return claim.kind === 'manifest' ? join(pathOf(claim.at), claim.manifest.names[0]) : join('.', claim.word.path)
}

/** The earlier tests for what is missing, or for a path below it. */
function testsFor(miss: Miss, context: CommandContext): Absence['tests'] {
  const tests = new Map<Call, Status | undefined>()
  for (const { step, directory } of context.questions) {
    const word = pathsTestedBy(step).find((path) => names(path, directory, miss, context))
    if (word) tests.set(step, answerOf(step, word))
  }
  return tests
}

/** Neither the text that `test` compares nor the pattern of a search is a path. */
function pathsTestedBy(call: Call): Word[] {
  const { words } = call
  if (isTest(call)) return words.filter((_, at) => FILE_TEST.test(words[at - 1]?.value ?? ''))
  const operands = words.slice(1).filter(({ value }) => !value.startsWith('-'))
  return /^(?:e?grep|rg)$/.test(programOf(call)) ? operands.slice(1) : operands
}

const isTest = (call: Call): boolean => /^(?:test|\[)$/.test(programOf(call))

function names(word: Word, directory: string, { kind, absent }: Miss, context: CommandContext): boolean {
  const { tree, budget } = context.repo
  budget.spend('word')
  const written = word.path.replace(WORKING_DIRECTORY, '')
  const { from, path } = anchorOf(written.replace(FROM_A_WILDCARD, '') || '.', context)
  if (path === undefined) return false
  const literal = tree.join(from === 'here' ? directory : '.', path)
  const glob = FROM_A_WILDCARD.exec(written)?.[0]
  // For a/package.json, so does `ls a/*.json`, and a test for another file of that folder which is missing too.
  const asksForProject = (gap: string): boolean =>
    glob === undefined
      ? isWithin(literal, parent(gap)) && !tree.exists(literal)
      : literal === parent(gap) && matchesWildcard(glob, baseName(gap))
  return absent.some(({ gap }) => isWithin(literal, gap) || (kind === 'manifest' && asksForProject(gap)))
}

/** The status of a test whose `path` is missing. In `[ -d a -o -d b ]` the other term may overturn it. */
function answerOf(test: Call, path: Word): Status | undefined {
  if (!isTest(test)) return 'failed'
  const isNegated = test.words[test.words.indexOf(path) - 2]?.value === '!'
  if (test.words.some(({ value }) => value === (isNegated ? '-a' : '-o'))) return undefined
  return isNegated ? 'ok' : 'failed'
}
