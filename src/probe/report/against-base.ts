// A plan's findings now, less those that the base gives.
import { cached } from '../basics/collections.js'
import { ancestors } from '../basics/paths.js'
import type { PlanCommand } from '../plan/elements.js'
import { REASONS } from '../reasons.js'
import { unwrap } from '../shell/source.js'
import { spelling } from '../shell/word.js'
import { type Review, type TypedFinding, silenced } from './findings.js'
import type { PlanResult, PlanResults } from './plan-results.js'
import { type Finding, describeProblem, isShown } from './report.js'

const CAUSED = 'This change caused it: the plan itself is unchanged.'

type IdOf = (command: PlanCommand) => string
type ReviewFor = (isOpen: boolean) => Review

/** What the base says of one copy of a command. */
interface OldCommand {
  identities: Set<string>
  /** It has what would be a blocker, in an open plan or a record. */
  blocks: boolean
  /** It is a record, and has no finding that fails a job. */
  isHarmlessRecord: boolean
  /** Nothing was checked below these directories. */
  gone: Set<string | null>
}

/** Each plan, held against its path at the base. Their old findings stay, silenced. */
export function editedPlans(pasts: [string, string][], head: PlanResults, base: PlanResults): PlanResult[] {
  // Two plans may come from one, whose commands still excuse only once.
  const reviews = new Map<string, ReviewFor>()
  const textOf = ({ text }: PlanCommand): string => unindented(unwrap(text).text)
  return pasts.map(([file, was]) => {
    const reviewFor = cached(reviews, was, () => compare(was, base, textOf).reviewFor)
    return head.reviewed(file, reviewFor(!head.repo.plans.isExecuted(file)))
  })
}

function unindented(text: string): string {
  return (text.match(/\S.*/g) ?? []).map((line) => line.trimEnd()).join('\n')
}

/** An unchanged plan, with only those commands that have a new finding; nothing if there are none. */
export function unchangedPlan(file: string, head: PlanResults, base: PlanResults): PlanResult | undefined {
  if (!base.repo.plans.isOpen(file)) return undefined
  const { before, reviewFor } = compare(file, base, ({ line, column }) => `${line}:${column}`)
  const blame = (finding: Finding): Finding =>
    isShown(finding) ? { ...finding, message: `${finding.message} ${CAUSED}` } : finding
  const now = head.reviewed(file, (...parts) => reviewFor(true)(...parts).map(blame))
  const oldProblems = new Set(before.problems.map(describeProblem))
  const rows = now.rows.filter(isShown)
  const problems = now.problems.filter((problem) => !oldProblems.has(describeProblem(problem)))
  return rows.length + problems.length > 0 ? { ...now, unreadTasks: 0, affected: true, rows, problems } : undefined
}

/** Two commands are the same one if `idOf` says so, and each copy at the base excuses one. */
function compare(file: string, base: PlanResults, idOf: IdOf): { before: PlanResult; reviewFor: ReviewFor } {
  const old = new Map<string, OldCommand[]>()
  const before = base.reviewed(file, (findings, command) => {
    const shown = findings.filter(({ finding }) => isShown(finding))
    const missing = shown.filter(({ finding }) => REASONS[finding.reason].excuses)
    const fails = shown.some(({ finding }) => finding.severity === 'blocker')
    cached(old, idOf(command), (): OldCommand[] => []).push({
      identities: new Set(shown.map(identityOf)),
      blocks: missing.length > 0 || fails,
      isHarmlessRecord: !fails && base.repo.plans.isExecuted(file),
      gone: new Set(
        missing.flatMap(({ finding }) => (REASONS[finding.reason].excuses === 'directory' ? finding.target : [])),
      ),
    })
    // They are never shown, and so need no evidence.
    return findings.map(({ finding }) => silenced(finding, 'the base'))
  })

  const reviewFor: ReviewFor = (isOpen) => (findings, command) => {
    const copies = old.get(idOf(command)) ?? []
    base.repo.budget.spend('graphStep', copies.length * findings.length)
    const index = copies.findIndex((copy) => findings.some((found) => excuses(copy, found, isOpen)))
    const [copy] = index < 0 ? [] : copies.splice(index, 1)
    return findings.map((found) =>
      copy && excuses(copy, found, isOpen) ? silenced(found.finding, 'the base has it too') : found.finding,
    )
  }
  return { before, reviewFor }
}

function excuses(old: OldCommand, found: TypedFinding, isOpen: boolean): boolean {
  const { identities, blocks, gone, isHarmlessRecord } = old
  const { finding } = found
  if (!isShown(finding) || (isHarmlessRecord && isOpen && finding.severity === 'blocker')) return false
  if (blocks && (finding.severity === 'blocker' || REASONS[finding.reason].excuses)) return true
  return identities.has(identityOf(found)) || ancestors(`${finding.target ?? ''}/`).some((path) => gone.has(path))
}

function identityOf({ finding: { reason, rawTarget, target }, fault: { args } }: TypedFinding): string {
  return [reason, rawTarget, target, args.word && unindented(spelling(args.word))].join('\0')
}
