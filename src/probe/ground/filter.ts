// The operands of a test runner, which selects among test files and opens no path.
import { firstOf } from '../../basics/collections.js'
import { child, isWithin, leavesRepository, relativeTo } from '../../basics/paths.js'
import type { FileClaim } from '../command/claims.js'
import { fault } from '../faults/fault.js'
import { fileNeed } from '../promises/needs.js'
import { type CommandContext, lookAt } from './command-context.js'
import type { Explained } from './missing.js'
import { type Directory, OK, type Result, UNCHECKED, pending } from './outcome.js'

/** jest and playwright read a filter as a regular expression. */
const PATTERN = /[|^+(]|\/\./
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/

/** `asPath` says why `target` may be missing, taken as a path. */
export function matchFilter(
  claim: FileClaim,
  target: string,
  { real }: Directory,
  context: CommandContext,
  asPath: () => Explained,
): Explained {
  const { repo, promises, work } = context
  const { rule, args, word, program } = claim
  const filter = isWithin(target, real) ? relativeTo(real, target) : target
  const start = rule.match === 'absolute-filter' ? '.' : real
  const found = repo.tree.lookup(target)
  if (found.kind === 'file' ? mayBeTest(target) : repo.files.hasPathWith(start, filter, mayBeTest)) return OK
  const inFolder = found.kind === 'directory' ? testsIn(found.real, context) : undefined
  if (inFolder) return inFolder

  const why = found.kind === 'missing' ? asPath() : undefined
  if (why?.result === 'removed_target' || (why?.result === 'pending_creation' && !isPlainSource(target))) return why
  // A promised folder may come with tests that no one lists.
  const mayHoldTests = (path: string): boolean => !isPlainSource(path) && !repo.tree.exists(path)
  const promiser = promises.promiserOfPathWith(start, filter, work, mayHoldTests)
  if (promiser) return pending(promiser)

  // The runner's configuration may reach further, or be about to.
  const { found: reach, promiser: reconfigures } = lookAt(real, context, (folder) => args && rule.reach?.(args, folder))
  const fits = reach?.anyName || reconfigures() ? anyFile : mayBeTest
  const from = reach?.otherFolders ? '.' : start
  if (repo.files.hasPathWith(from, filter, fits)) return OK
  const elsewhere = promises.promiserOfPathWith(from, filter, work, fits)
  if (elsewhere) return pending(elsewhere)

  if (PATTERN.test(word.path) || leavesRepository(target)) return UNCHECKED
  if (why && why.result !== 'pending_creation') return why
  return fault('path_missing/no-test', { thing: { word, path: target }, program })
}

/** Whether a folder that exists holds a test, or will. One that git ignores is not searched, and counts as holding one. */
function testsIn(folder: string, { repo, promises, work }: CommandContext): Result | undefined {
  if (repo.omissions.isIgnored(folder, true) || repo.files.hasPathWith(folder, '', mayBeTest)) return OK
  const promiser =
    promises.promiserOfPathWith(folder, '', work, mayBeTest) ??
    promises.promiser(fileNeed(child(folder, 'a.test.ts'), folder), work)
  return promiser && pending(promiser)
}

/** For a runner with no operand. Finding no test is no fault, since a configuration may name others. */
export function anyTest({ rule: { tests } }: FileClaim, { real }: Directory, context: CommandContext): Result {
  const { repo, promises, work } = context
  if (!tests || repo.files.hasMatch(real, tests)) return OK
  const promiser = firstOf(['test', 'spec'], (text) =>
    promises.promiserOfPathWith(real, text, work, (path) => tests.test(path)),
  )
  return promiser ? pending(promiser) : UNCHECKED
}

/** Errs towards yes, since a test that is taken for a source file makes a false warning. */
function mayBeTest(path: string): boolean {
  return /(?:^|[^a-z])(?:tests?|specs?|e2e|cy|bench|stories|contract|setup)(?![a-z])|Test|Spec/.test(path)
}

function isPlainSource(path: string): boolean {
  return SOURCE.test(path) && !mayBeTest(path)
}

function anyFile(): boolean {
  return true
}
