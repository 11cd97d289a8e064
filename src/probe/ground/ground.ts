import { Unreadable, attempt } from '../basics/limits.js'
import type { Claim, DirectoryClaim, Place, ToolCall } from '../command/claims.js'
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
  /** The calls whose script was followed. */
  followed: Set<Word>
  /** The plan's own changes of directory. */
  moves: DirectoryClaim[]
}

/** Far more than a real command runs. What lies beyond is not followed. */
const MAX_SCRIPTS = 30
const MAX_SCRIPT_LENGTH = 2000

/** Holds a command's claims against the checkout, in order. */
export function ground(walked: Walked, context: CommandContext): GroundedCommand {
  const moves = walked.claims.filter((claim) => claim.kind === 'directory')
  const { alwaysPasses } = walked
  const command: GroundedCommand = { alwaysPasses, outcomes: [], calls: [], followed: new Set(), moves, texts: [] }
  let scriptsLeft = MAX_SCRIPTS

  function groundText({ claims, texts }: Walked, start: Directory, through: readonly Followed[]): Outcome[] {
    context.repo.budget.spend('claim', claims.length)
    for (const text of texts) command.texts.push(text)
    const outcomes: Outcome[] = []
    const reached = new Map<Claim | Place, Directory>().set('start', start)
    /** A selected package is only known after the call that selects it. */
    const projects = new Map<GroundedCall, Place>()
    /** `cd .. && cd frontend` is one climb, and it names a folder: a bare climb only counts where the command stays. */
    const passedThrough = new Map<Word | undefined, boolean>()

    for (const claim of claims) {
      const from = reached.get(claim.at)
      if (claim.kind === 'call') {
        const call = { directory: from, project: undefined, through, ...claim.call }
        command.calls.push(call)
        projects.set(call, claim.project)
      }
      if (claim.kind === 'run' && through.length === 0) {
        context.effects.add(from?.real ?? context.projectRoot, claim.words, claim.effect)
      }
      if (claim.kind === 'implied' && from && through.length === 0 && !isBareClimb(from, context)) {
        outcomes.push(...groundImplied(claim, from, context))
      }
      if (claim.kind === 'call' || claim.kind === 'run' || claim.kind === 'implied') continue
      // Of a script, only the files and packages that the plan passes on are checked.
      const isReported =
        through.length === 0 || (!claim.word.source.via && (claim.kind === 'file' || claim.kind === 'package'))
      if (!isReported && claim.kind === 'file') continue

      const { outcome, directory, follows, runs } = groundClaim(claim, from, context)
      if (isReported && outcome) outcomes.push(outcome)
      if (follows && from && 'call' in claim) outcomes.push(...follow(follows, claim.call, from, through))
      if (runs && 'call' in claim) outcomes.push(...runTool(runs, claim.call, through))
      if (directory) reached.set(claim, directory)
      if (from && isBareClimb(from, context)) {
        passedThrough.set(from.word, claim.kind === 'directory' && passedThrough.get(from.word) !== false)
      }
    }
    for (const [call, place] of projects) call.project = reached.get(place)
    return outcomes.filter(({ word, result }) => result !== 'not_applicable' && passedThrough.get(word) !== true)
  }

  function runTool({ script, directory }: ToolRun, call: ToolCall, through: readonly Followed[]): Outcome[] {
    if (scriptsLeft-- <= 0) return []
    const passed = script.passed?.(context.repo.contents.folder(directory.real)) ?? []
    command.followed.add(call.word)
    return groundText(walkTool(call, [script.word, ...passed], context.repo), directory, through)
  }

  function follow(next: Followed, call: ToolCall, from: Directory, through: readonly Followed[]): Outcome[] {
    const { script, text, owner } = next
    const isCycle = through.some(
      (outer) => outer.owner.file === owner.file && outer.script.word.value === script.word.value,
    )
    if (isCycle || text.length > MAX_SCRIPT_LENGTH || scriptsLeft-- <= 0) return []
    const source = { text, origin: (offset: number) => offset, via: script.word }
    const passed = script.passed?.(context.repo.contents.folder(owner.dir)) ?? []
    const walked = attempt(() => walkScript(source, passed, call, context.repo))
    if (walked instanceof Unreadable) return []
    command.followed.add(call.word)
    const start = owner.dir === from.real ? from : { path: owner.dir, real: owner.dir, anchored: true }
    return groundText(walked, start, [...through, next])
  }

  command.outcomes = groundText(walked, startOf(context), [])
  return command
}

function groundClaim(
  claim: Exclude<Claim, { kind: 'run' | 'call' | 'implied' }>,
  from: Directory | undefined,
  context: CommandContext,
): Grounded {
  if (claim.kind === 'directory') return groundDirectory(claim, from, context)
  if (!from || isBareClimb(from, context)) return {}
  switch (claim.kind) {
    case 'package':
      return groundSelectors(claim, from, context)
    case 'manifest':
      return groundManifest(claim, from, context)
    case 'file':
      return groundFile(claim, from, context)
    case 'syntax': {
      const { kind, form, word } = claim
      return { outcome: { ...fault('unparsable_command', { word }), kind, form, word, target: null } }
    }
  }
}
