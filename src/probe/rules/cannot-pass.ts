import { baseName, isWithin } from '../../basics/paths.js'
import { matchesWildcard } from '../../basics/text.js'
import { type PlacedFault, fault } from '../faults/fault.js'
import type { CommandContext } from '../ground/command-context.js'
import { printersIn } from '../shell/steps.js'
import { literalsOf } from '../tools/grep-pattern.js'
import { rg } from '../tools/grep.js'
import { hasOption } from '../tools/usages.js'
import type { RuleSubject } from './rule.js'
import { type Search, isNeverMatched, mayHold, pathsOf } from './searches.js'

/** The command fails on correct work. */
export function* cannotPass({ searches }: RuleSubject, context: CommandContext): Generator<PlacedFault> {
  for (const search of searches) {
    const { call, comparison } = search
    const isAsserted = search.assertsAbsence && (comparison?.call ?? call).flow.isDecisive
    const ofCount = unreadableCount(search, context) ?? (isAsserted && neverZero(search))
    const why = isNeverMatched(search) ? 'quiet' : ofCount
    if (why) yield { at: call.word, ...fault('cannot_pass/never', { call, why }) }
    else if (isAsserted) yield* dictatedText(search, context)
  }
}

const EXPECTATION = /\b(?:expect(?:s|ed)?|(?:should|must) (?:be|return|print|output))\b|->|→|(?<![<>!=])==?/
/** `# expect 0`, `# should be 0`, `# -> 0`. Not `# expect >= 0`, nor what is said of an exit code. */
const EXPECTS_ZERO = new RegExp(String.raw`^ +#(?!.*\b(?:exit|not)\b).*?(?:${EXPECTATION.source})[ :]*0(?![.\w])`, 'i')

/** As in `# should be 0 before, 1 after`. */
const OTHER_COUNT = /(?<![\w.-])[1-9]|\b(?:one|two|non-?zero|at least|more)\b|> ?0(?<!-> ?0)/i

function unreadableCount(search: Search, context: CommandContext): 'zero' | 'several' | undefined {
  const { call, comparison, files, has } = search
  const { flow, step, args } = call
  if (!has('count') || flow.output.pipedTo.length > 0) return undefined
  const isNeeded = flow.isDecisive && flow.expects === 'success'
  const [comment = ''] = step.source.text.slice(step.end, step.end + 200).split('\n', 1)
  if (isNeeded && EXPECTS_ZERO.test(comment) && !OTHER_COUNT.test(comment)) return 'zero'

  if (call.tool === rg || !comparison?.call.flow.isDecisive || flow.rescue.forgiven || args.doubtful) return undefined
  // With -h, a folder that holds one file gives one bare number.
  const isFolder = (path: string): boolean => context.repo.tree.lookup(path).kind === 'directory'
  const hasFolder = has('recursive') && !hasOption(args, '-h --no-filename') && pathsOf(search, context).some(isFolder)
  const isSeveral = hasFolder || files.filter(({ expands }) => !expands).length > 1
  return isSeveral && !hasOption(args, '-l -L -q') ? 'several' : undefined
}

/** Why a count that must be zero is not read as one. */
function neverZero({ call, comparison, has }: Search): 'twice' | 'empty' | 'pipefail' | undefined {
  const { following, output, isDecisive, rescue } = call.flow
  if (!comparison || !has('count') || rescue.forgiven) return undefined
  // With no match, grep and rg both fail. So their handler runs, and what it prints is captured too.
  const [, second, ...more] = output.capturedBy?.substitutions.flatMap(printersIn) ?? []
  if (call.tool === rg) {
    return comparison.takesEmptyForZero || second || hasOption(call.args, '--include-zero') ? undefined : 'empty'
  }
  if (isDecisive) return 'pipefail'
  const printed = second?.words.map(({ value }) => value).join(' ') ?? ''
  const isHandler = following?.operator === '||' && following.step === second
  return isHandler && more.length === 0 && /^(?:echo|printf) 0$/.test(printed) ? 'twice' : undefined
}

function* dictatedText(search: Search, context: CommandContext): Generator<PlacedFault> {
  const { repo, work, projectRoot } = context
  const { call, patterns, dialect, has } = search
  if (!work.task || has('inverted') || has('wholeLines') || hasOption(call.args, NARROWING)) return
  const paths = pathsOf(search, context)
  if (repo.states.of(work.plan.file).name !== 'open') return
  const included = call.args.options.flatMap(({ name, value }) => (name === '--include' ? (value?.value ?? '') : []))
  const [isRecursive, anyCase, wholeWords] = [has('recursive'), has('anyCase'), has('wholeWords')]
  const fold = (text: string): string => (anyCase ? text.toLowerCase() : text)

  const comments = repo.prose.commentsOf(work.plan, work.task).flatMap((comment) => {
    const file = repo.tree.join(projectRoot, comment.file)
    repo.budget.spend('fileLookup', paths.length + included.length)
    const isIncluded = included.length === 0 || included.some((glob) => matchesWildcard(glob, baseName(file)))
    return isIncluded && paths.some((path) => reads(path, file, isRecursive)) ? { ...comment, file } : []
  })
  for (const word of comments.length > 0 ? patterns : []) {
    const literals = literalsOf(word.value, dialect)
    const dictated = comments.flatMap(({ file, line, comment, find }) => {
      repo.budget.spend('searchedCharacter', word.value.length * (256 + comment.length))
      const found = literals.find(({ text, isWord }) => holds(fold(comment), fold(text), isWord || wholeWords))
      return found && !mayHold(file, line, repo) ? { file, text: found.text, find } : []
    })
    if (!dictated[0]) continue
    const { file, text } = dictated[0]
    const related = dictated.map(({ find }) => ({ file: work.plan.file, note: 'dictates the comment', find }))
    yield { at: word, target: file, related, ...fault('cannot_pass/dictated', { call, text, file }) }
    return
  }
}

/** Flags with which it may pass over the file, or answer another question. */
const NARROWING = '-L -z --exclude --exclude-dir -g --glob --iglob -t --type -T'

function reads(path: string, file: string, isRecursive: boolean): boolean {
  if (path.includes('*')) return path.split('/').length === file.split('/').length && matchesWildcard(path, file)
  return path === file || (isRecursive && isWithin(file, path))
}

function holds(comment: string, text: string, asWord: boolean): boolean {
  const pieces = comment.split(text)
  return pieces.slice(1).some((after, index) => !asWord || !(/\w$/.test(pieces[index] ?? '') || /^\w/.test(after)))
}
