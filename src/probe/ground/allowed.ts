// What a missing path means to each call of a command, so that `allowanceFor` can say whether the command allows for it.
import { baseName, isWithin, join, parent } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import type { Claim, DirectoryClaim, ManifestClaim, Place } from '../command/claims.js'
import { type Allowance, type Answer, allowanceFor } from '../shell/allowances.js'
import { mayPass } from '../shell/futures.js'
import { type Call, FILE_TEST, programOf } from '../shell/steps.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import type { Miss } from './miss.js'
import { anchorOf } from './resolve.js'

const WORKING_DIRECTORY = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))\//
/** The first name of a path that is not literal, and all after it. */
const FROM_A_WILDCARD = /(?<=^|\/)[^/]{0,255}[*?].*/s

/** What would only be a warning is excused by a test for it, and by nothing else. */
export function allowanceOf(miss: Miss, context: CommandContext): Allowance | undefined {
  const { walked, repo } = context
  if (!walked.analysis) return undefined
  const { flows, entries, withEveryStep } = walked.analysis
  repo.budget.spend('word', flows.size)
  const { blocked, word } = miss
  const step = callAt(word, [...flows.keys()])
  const tests = testsFor(miss, context)
  const mayRecover = blocked && step && mayPass(flows.get(step)?.ifFailed ?? 'fail')
  if (!step || (tests.size === 0 && !mayRecover)) return undefined

  const others = blocked ? walked.claims.filter((claim) => claim.kind === 'directory' || claim.kind === 'manifest') : []
  const needing = new Set([step, ...others.filter((claim) => blocked && needsTheSame(claim, blocked)).map(stepOf)])
  const leaving = new Set(others.filter(({ kind }) => kind === 'directory').map(stepOf))
  const allowance = allowanceFor({ step, tests, needing, leaving }, { start: withEveryStep(), flows, entries })
  return blocked || allowance === 'guarded' ? allowance : undefined
}

/** The innermost call that holds the word. */
function callAt(word: Word, calls: Call[]): Call | undefined {
  const at = rangeOf(word).start
  const holding = calls.filter(({ source, pos, end }) => source.origin(pos) <= at && at < source.origin(end))
  return holding.sort((a, b) => b.depth - a.depth)[0]
}

const stepOf = (claim: DirectoryClaim | ManifestClaim): Call =>
  claim.kind === 'directory' ? claim.step : claim.call.step

/** Going by the paths as they are written, since a step that fails leaves the shell where it was. */
function needsTheSame(claim: Claim, missed: DirectoryClaim | ManifestClaim): boolean {
  if (missed.kind === 'directory') return claim.kind === 'directory' && isWithin(pathOf(claim), pathOf(missed))
  const isSure = claim.kind === 'manifest' && claim.manifest.parents !== 'inherited' && claim.ifMissing !== 'ignore'
  return isSure && claim.manifest.names[0] === missed.manifest.names[0] && pathOf(claim.at) === pathOf(missed.at)
}

function pathOf(place: Place): string {
  return typeof place === 'string' ? place : join('.', place.word.path)
}

/** The earlier tests for what is missing, or for a path below it. */
function testsFor(miss: Miss, context: CommandContext): Map<Call, Answer> {
  const tests = new Map<Call, Answer>()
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
function answerOf(test: Call, path: Word): Answer {
  if (!isTest(test)) return 'failed'
  const isNegated = test.words[test.words.indexOf(path) - 2]?.value === '!'
  if (test.words.some(({ value }) => value === (isNegated ? '-a' : '-o'))) return 'unclear'
  return isNegated ? 'ok' : 'failed'
}
