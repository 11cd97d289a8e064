// `config_conflict`, for a named test that the runner's configuration does not take in.
import { globMatcher } from '../basics/glob.js'
import { isAbsolute, isWithin, relativeTo } from '../basics/paths.js'
import { fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { isThereOrPromised } from '../ground/file.js'
import { isFault } from '../ground/outcome.js'
import { expandBraces } from '../plan/declarations.js'
import type { Repo } from '../repo/repo.js'
import type { Collection } from '../tools/types.js'
import { type RuleFinding, type RuleSubject, readAround, settledCalls } from './rule.js'

const TEST_FILE = /\.(?:test|spec|e2e)\.[cm]?[jt]sx?$/
/** `?(c|m)` and its like are taken for any text. */
const GROUP = /[?*+@!]?\([^()/]*\)/g
/** What is left of such syntax, a class that may be a folder's name, and a path from elsewhere. */
const UNREAD = /[{}()\\]|\/\[[\w.]+\]\/|^\/|\.\.\//

export function* uncollectedTest(command: RuleSubject, context: CommandContext): Generator<RuleFinding> {
  const tests = command.outcomes.filter((outcome) => !isFault(outcome) && TEST_FILE.test(outcome.target ?? ''))
  const targets = new Map(tests.map(({ word, target }) => [word, target]))
  for (const call of targets.size > 0 ? settledCalls(command, context) : []) {
    const { args, directory } = call
    const read = readAround(directory, context, (folder) => args.usage.files?.collects?.(args, folder))
    if (!read || !directory) continue
    const { found, related } = read
    for (const word of args.operands) {
      const target = targets.get(word)
      // A filter that is only part of some path names no one file.
      if (!target || !isThereOrPromised(target, context) || mayCollect(found, target, directory.real, context.repo)) {
        continue
      }
      yield { at: word, target, related, ...fault('config_conflict/uncollected', { call, word, keys: found.keys }) }
    }
  }
}

/** Errs towards yes: in any letter case, and by the path from the repository root too. */
function mayCollect({ folder, globs }: Collection, file: string, from: string, { tree, budget }: Repo): boolean {
  if (isAbsolute(folder) || !isWithin(file, from)) return true
  if (!isWithin(file, tree.join(from, folder))) return false
  const paths = [relativeTo(from, file), file].map((path) => path.toLowerCase().split('/'))
  const plain = globs?.map((glob) => glob.toLowerCase().replace(/^\.\//, '').replace(GROUP, '*'))
  return plain?.flatMap(expandBraces).some((glob) => UNREAD.test(glob) || paths.some(globMatcher(glob, budget))) ?? true
}
