// Each reason for which something that is missing may be fine all the same.
import { firstOf } from '../../basics/collections.js'
import { baseName, parent } from '../../basics/paths.js'
import { fault } from '../faults/fault.js'
import type { Lookup } from '../repo/tree.js'
import { allowanceOf } from './allowed.js'
import type { CommandContext } from './command-context.js'
import { declarationOf } from './declaration.js'
import { isOutputFolder } from './effects.js'
import { type Absent, type Miss, needFromRepositoryRoot } from './miss.js'
import { type Result, UNCHECKED, pending } from './outcome.js'

type Excuse = (miss: Miss, context: CommandContext) => Result | undefined

/** The first that applies wins. A doubt about a mere file is not worth a warning, and leaves it unchecked. */
export const EXCUSES: readonly Excuse[] = [
  promised, // pending_creation, or removed_target
  spelledOtherwise, // case_mismatch
  leftOutOfCheckout, // not_in_checkout
  madeByTheCommand, // maybe_created
  allowedFor, // unsupported_form
  usualOutputFolder, // not_in_checkout
  doubtfullyPromised, // maybe_created
  mayBeSubRepository, // not_in_checkout
  thereFromRepositoryRoot, // ambiguous_root
]

function promised({ need, paths, thing }: Miss, { promises, base, work }: CommandContext): Result | undefined {
  const promiser = promises.promiser(need, work)
  if (!promiser) return undefined
  const isRemoved = base && paths.some((path) => base.tree.exists(path)) && !base.promises.promiser(need, work)
  if (!isRemoved) return pending(promiser)
  const related = promises.cite(need, promiser.plan, 'declares a path that the change removes')
  return { related, ...fault('removed_target', { thing, plan: baseName(promiser.plan.file) }) }
}

function spelledOtherwise({ kind, absent, thing }: Miss, { repo: { tree } }: CommandContext): Result | undefined {
  const found = absent.find(({ real }) => fits(tree.lookup(real, { anyCase: true }), kind))
  if (!found) return undefined
  const [written, actual] = [baseName(found.gap), tree.nameInAnyCase(parent(found.gap), baseName(found.gap))]
  return fault(written.normalize() === actual?.normalize() ? 'case_mismatch/unicode' : 'case_mismatch', { thing })
}

function leftOutOfCheckout({ kind, possible, thing }: Miss, { repo, projectRoot }: CommandContext): Result | undefined {
  const omission = firstOf(possible, ({ real }) => repo.omissions.explain(real, kind !== 'manifest', projectRoot))
  if (omission === 'ignored' && kind === 'file') return UNCHECKED
  return omission && fault('not_in_checkout', { thing, omission })
}

function madeByTheCommand(miss: Miss, { effects }: CommandContext): Result | undefined {
  const { kind, possible, thing, repeatsTheWay, isSource } = miss
  const creation = firstOf(possible, ({ real, gap }) => effects.mayCreate(real, gap, kind))
  if (!creation || (creation === 'script' && (repeatsTheWay || isSource))) return undefined
  return kind === 'file' ? UNCHECKED : fault('maybe_created', { thing, creation })
}

function allowedFor(miss: Miss, context: CommandContext): Result | undefined {
  const obstacle = allowanceOf(miss, context)
  return (
    obstacle && (miss.kind === 'file' ? UNCHECKED : fault('unsupported_form/missing', { thing: miss.thing, obstacle }))
  )
}

function usualOutputFolder({ kind, possible, thing, isNoOutput }: Miss): Result | undefined {
  const isOutput = ({ real, gap }: Absent): boolean => (kind === 'directory' || gap !== real) && isOutputFolder(gap)
  return !isNoOutput && possible.some(isOutput) ? fault('not_in_checkout', { thing, omission: 'output' }) : undefined
}

function doubtfullyPromised(miss: Miss, context: CommandContext): Result | undefined {
  if (!miss.blocked || miss.answer().is !== 'doubtful') return undefined
  const { declaration, related, unread } = declarationOf(miss, context)
  const isUnkept = declaration?.why === 'left-over'
  return (
    declaration && { related, unread, isUnkept, ...fault('maybe_created/declared', { thing: miss.thing, declaration }) }
  )
}

function mayBeSubRepository(miss: Miss, { repo, projectRoot }: CommandContext): Result | undefined {
  const { kind, possible, thing, blocked } = miss
  const folders = blocked ? possible.map(({ real }) => (kind === 'directory' ? real : parent(real))) : []
  const unread = firstOf(folders, (folder) => repo.omissions.unreadExcuse(folder, projectRoot))
  return unread && { unread, ...fault('not_in_checkout', { thing, omission: 'unknown' }) }
}

function thereFromRepositoryRoot(miss: Miss, context: CommandContext): Result | undefined {
  const { repo, promises, work, projectRoot } = context
  if (projectRoot === '.') return undefined
  const isThere = miss.alternatives.some((path) => fits(repo.tree.lookup(path), miss.kind))
  const isPromised = (): boolean => promises.promiser(needFromRepositoryRoot(miss, context), work) !== undefined
  return isThere || isPromised() ? fault('ambiguous_root', { thing: miss.thing }) : undefined
}

/** A file operand may be a folder too. */
function fits(found: Lookup, kind: Miss['kind']): boolean {
  return (found.kind === 'directory' && kind !== 'manifest') || (found.kind === 'file' && kind !== 'directory')
}
