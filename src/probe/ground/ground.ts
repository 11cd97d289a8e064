// Holds a command's claims against the checkout, in order, and follows the package scripts that it runs.
import { Unreadable, attempt } from '../../basics/limits.js'
import type { Claim, DirectoryClaim, Place, TargetClaim, ToolCall } from '../command/claims.js'
import { type Walked, walkScript, walkTool } from '../command/walk.js'
import { fault } from '../faults/fault.js'
import type { Word } from '../shell/word.js'
import type { CommandContext } from './command-context.js'
import { groundDirectory, isBareClimb, startOf } from './directory.js'
import { groundFile, groundImplied } from './file.js'
import { groundManifest } from './manifest.js'
import type { Directory, Followed, Grounded, Outcome, ToolRun } from './outcome.js'
import { groundSelectors } from './selector.js'

/** A call, and where it turned out to run. */
export interface GroundedCall extends ToolCall {
  /** Undefined when the way there did not resolve. */
  directory: Directory | undefined
  /** Where it looks for its manifest, if that is one place that is known. */
  project: Directory | undefined
  /** The package scripts that lead to it, outermost first. */
  through: readonly Followed[]
}

/** A command with the package scripts that it runs. */
export interface GroundedCommand extends Omit<Walked, 'claims'> {
  outcomes: Outcome[]
  calls: GroundedCall[]
  /** The programs of the calls whose script was followed. */
  followed: Set<Word>
  /** The plan's own changes of directory. */
  moves: DirectoryClaim[]
}

/** Far more than a real command runs. What lies beyond is not followed. */
const MAX_SCRIPTS = 30
const MAX_SCRIPT_LENGTH = 2000

export function ground(walked: Walked, context: CommandContext): GroundedCommand {
  const grounding = new Grounding(walked, context)
  grounding.text(walked, startOf(context), [])
  return grounding.command
}

/** One shell text: the plan's own, or a package script's. */
interface Text {
  claims: Claim[]
  through: readonly Followed[]
  /** Where each claim has led. One that did not resolve is left out. */
  reached: Map<Claim | Place, Directory>
}

class Grounding {
  readonly command: GroundedCommand
  private scriptsLeft = MAX_SCRIPTS

  constructor(
    { claims, analysis }: Walked,
    private readonly context: CommandContext,
  ) {
    const moves = claims.filter((claim) => claim.kind === 'directory')
    this.command = { analysis, outcomes: [], calls: [], followed: new Set(), moves, texts: [] }
  }

  text({ claims, texts }: Walked, start: Directory, through: readonly Followed[]): void {
    const { context, command } = this
    context.repo.budget.spend('claim', claims.length)
    for (const parsed of texts) command.texts.push(parsed)
    const text: Text = { claims, through, reached: new Map<Claim | Place, Directory>().set('start', start) }
    const isPlansOwn = through.length === 0
    /** A selected package is only known after the call that selects it. */
    const projects = new Map<GroundedCall, Place>()

    for (const claim of claims) {
      const from = text.reached.get(claim.at)
      switch (claim.kind) {
        case 'call': {
          const call = { directory: from, project: undefined, through, ...claim.call }
          command.calls.push(call)
          projects.set(call, claim.project)
          break
        }
        case 'run':
          if (isPlansOwn) context.effects.add(from?.real ?? context.projectRoot, claim)
          break
        case 'question':
          if (isPlansOwn) context.questions.push({ step: claim.step, directory: from?.real ?? context.projectRoot })
          break
        case 'implied':
          if (isPlansOwn && this.isCheckable(from)) this.report(...groundImplied(claim, from, context))
          break
        case 'directory':
          this.directory(claim, from, text)
          break
        default:
          if (this.isCheckable(from)) this.target(claim, from, text)
      }
    }
    for (const [call, place] of projects) call.project = text.reached.get(place)
  }

  private isCheckable(directory: Directory | undefined): directory is Directory {
    return directory !== undefined && !isBareClimb(directory, this.context)
  }

  private directory(claim: DirectoryClaim, from: Directory | undefined, { claims, through, reached }: Text): void {
    const { outcome, directory } = groundDirectory(claim, from, this.context)
    if (directory) reached.set(claim, directory)
    // `cd .. && cd frontend` is one climb, and it names a folder.
    const isHalfAClimb = directory && isBareClimb(directory, this.context) && isOnlyPassedThrough(claim, claims)
    if (through.length === 0 && !isHalfAClimb) this.report(outcome)
  }

  private target(claim: Exclude<TargetClaim, DirectoryClaim>, from: Directory, { through, reached }: Text): void {
    // Of a script, only the files and packages that the plan passes on are reported.
    const isPassedOn = !claim.word.source.via && (claim.kind === 'file' || claim.kind === 'package')
    const isReported = through.length === 0 || isPassedOn
    if (!isReported && claim.kind === 'file') return

    const { outcome, directory, next } = groundTarget(claim, from, this.context)
    if (isReported) this.report(outcome)
    if (directory) reached.set(claim, directory)
    if (!next || !('call' in claim)) return
    if (next.kind === 'script') this.follow(next, claim.call, from, through)
    else this.runTool(next, claim.call, through)
  }

  private report(...outcomes: Outcome[]): void {
    for (const outcome of outcomes) if (outcome.result !== 'not_applicable') this.command.outcomes.push(outcome)
  }

  private runTool({ script, directory }: ToolRun, call: ToolCall, through: readonly Followed[]): void {
    const { repo } = this.context
    if (this.scriptsLeft-- <= 0) return
    const passed = script.passed?.(repo.contents.folder(directory.real)) ?? []
    this.command.followed.add(call.word)
    this.text(walkTool(call, [script.word, ...passed], repo), directory, through)
  }

  private follow(next: Followed, call: ToolCall, from: Directory, through: readonly Followed[]): void {
    const { repo } = this.context
    const { script, text, owner } = next
    const isSame = (outer: Followed): boolean =>
      outer.owner.file === owner.file && outer.script.word.value === script.word.value
    if (through.some(isSame) || text.length > MAX_SCRIPT_LENGTH || this.scriptsLeft-- <= 0) return

    const source = { text, origin: (offset: number) => offset, via: script.word }
    const passed = script.passed?.(repo.contents.folder(owner.dir)) ?? []
    const walked = attempt(() => walkScript(source, passed, call, repo))
    if (walked instanceof Unreadable) return
    this.command.followed.add(call.word)
    const start = owner.dir === from.real ? from : { path: owner.dir, real: owner.dir, anchored: true }
    this.text(walked, start, [...through, next])
  }
}

/** The command goes on from there to another directory, and needs nothing else of it. */
function isOnlyPassedThrough(place: DirectoryClaim, claims: Claim[]): boolean {
  const targets = claims.filter((claim) => claim.at === place && 'form' in claim)
  return targets.length > 0 && targets.every(({ kind }) => kind === 'directory')
}

function groundTarget(claim: Exclude<TargetClaim, DirectoryClaim>, from: Directory, context: CommandContext): Grounded {
  switch (claim.kind) {
    case 'package':
      return groundSelectors(claim, from, context)
    case 'manifest':
      return groundManifest(claim, from, context)
    case 'file':
      return { outcome: groundFile(claim, from, context) }
    case 'syntax': {
      const { kind, form, word } = claim
      return { outcome: { ...fault('unparsable_command', { word }), kind, form, word, target: null } }
    }
  }
}
