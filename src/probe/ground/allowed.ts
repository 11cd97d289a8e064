// What a missing path means to each call of a command, so that `allowanceFor` can say whether the command allows for it.
import { baseName, isWithin, join, parent } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import type { DirectoryClaim, ManifestClaim, Place } from '../command/claims.js'
import type { Walked } from '../command/walk.js'
import { type Absence, type Allowance, allowanceFor } from '../shell/allowances.js'
import { type Call, FILE_TEST, type Status, programOf } from '../shell/steps.js'
import { type Word, rangeOf } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import { Effects } from './effects.js'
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
  const needing = blocked ? failingWith(step, blocked, context.walked) : new Set([step])
  const leaving = new Set(claims.flatMap((claim) => (claim.kind === 'directory' ? claim.step : [])))
  const allowance = allowanceFor({ step, tests: testsFor(miss, context), needing, leaving }, analysis)
  return blocked || allowance === 'guarded' ? allowance : undefined
}

/** The innermost call that holds the word. */
function callAt(word: Word, calls: Call[]): Call | undefined {
  const at = rangeOf(word).start
  const holding = calls.filter(({ source, pos, end }) => source.origin(pos) <= at && at < source.origin(end))
  return holding.sort((a, b) => b.depth - a.depth)[0]
}

/** The step, and the later calls that fail too. A handler may first make the path: `make -C a || (cmake -B a && make -C a)`. */
function failingWith(step: Call, blocked: Naming, { claims, analysis }: Walked): Set<Call> {
  const failing = new Set([step])
  const effects = new Effects()
  for (const claim of claims.slice(claims.indexOf(blocked) + 1)) {
    if (claim.kind === 'run') {
      if (analysis?.flows.get(claim.step)?.isFallback && !failing.has(claim.step)) effects.add('.', claim)
    } else if ((claim.kind === 'directory' || claim.kind === 'manifest') && missesTheSame(claim, blocked)) {
      if (effects.mayCreate(wayOf(blocked).path, '.', blocked.kind)) break
      failing.add(claim.kind === 'directory' ? claim.step : claim.call.step)
    }
  }
  return failing
}

/** It needs that path, or one below it, and starts from the same folder. */
function missesTheSame(claim: Naming, blocked: Naming): boolean {
  // npm may run with a manifest from further up, and a tool that is moved in an unknown way with any.
  const isSure = claim.kind === 'directory' || (claim.manifest.parents !== 'inherited' && claim.ifMissing !== 'ignore')
  const [own, missed] = [wayOf(claim), wayOf(blocked)]
  // The walk takes each `cd` to succeed, but one that fails leaves the shell where it was.
  const startsAlike = own.from === missed.from || own.from === blocked
  return isSure && startsAlike && isWithin(own.path, missed.path)
}

/** The path as it is written, and the place from which it is taken. */
function wayOf(claim: Naming | Place): { from: Place; path: string } {
  if (typeof claim === 'string') return { from: claim, path: '.' }
  if (claim.kind !== 'manifest') return { from: claim.at, path: join('.', claim.word.path) }
  const { from, path } = wayOf(claim.at)
  return { from, path: join(path, claim.manifest.names[0]) }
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
