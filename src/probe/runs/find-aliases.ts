// Which prefixes of the plans' absolute paths mean this checkout. A name alone proves nothing, so each prefix is tried as an
// alias, and judged by what its commands then find.
import { withinBudget } from '../../basics/budget.js'
import { cached } from '../../basics/collections.js'
import { Unreadable, attempt } from '../../basics/limits.js'
import { ancestors, baseName, leavesRepository, parent } from '../../basics/paths.js'
import { bestReading } from '../check/readings.js'
import { recognize } from '../command/recognize.js'
import { REASONS } from '../contract/reasons.js'
import type { Run } from '../ground/command-context.js'
import { type Outcome, isFault } from '../ground/outcome.js'
import type { PlanCommand } from '../plan/elements.js'
import type { Plan } from '../plan/plan.js'
import { Promises } from '../promises/promises.js'
import { belowAliases, isOnAMachine, isRootAlias, isSystemFolder } from '../repo/aliases.js'
import { type Repo, openRepo } from '../repo/repo.js'
import { Tree } from '../repo/tree.js'
import { projectNames } from '../tools/project-names.js'

export interface Alias {
  prefix: string
  commands: number
  /** Paths that the commands name below it, and that are in the checkout. */
  found: string[]
  /** It ends in the repository's name, and nothing below it is missing. */
  isNamesake: boolean
}

interface Use {
  plan: Plan
  command: PlanCommand
  /** Those that start on the author's machine. */
  paths: string[]
  /** Those of them that it enters, and the folders above each. */
  folders: string[]
}

interface Trial extends Alias {
  /** What its commands find, less what they miss. */
  balance: number
  score: number
}

const MAX_PREFIXES = 200
/** This many, each with its comment, always fit within the size limit of the settings file. */
const MAX_ALIASES = 15
const MAX_USES_A_PREFIX = 200
/** One folder's name may be a coincidence; a longer path, or a script in that folder, hardly is. */
const MIN_EVIDENCE = 2
/** Worktrees are kept in a hidden folder, or in one of that name: `.trees/cart`, `worktrees/cart`. */
const WORKTREE = /^\.[^/]+\/|worktrees?\//i
const USER = /(?<=\/(?:users|home)\/)[^/]+/gi
/** A home folder, a drive and the system's own folders hold much besides a checkout. */
const NO_CHECKOUT =
  /^(?:[^/]*|\/[a-z]|\/(?:var|opt|srv|mnt|media|root|volumes)|\/mnt\/[a-z])$|\/(?:users|home)(?:\/\*)?$/i

const USUAL_NAMES = [
  ...['readme', 'licen[cs]e', 'changelog', 'contributing', 'claude', 'agents'],
  ...['makefile', 'dockerfile', 'docker-compose', '[tj]sconfig'],
  ...['package', 'pyproject', 'setup', 'requirements', 'cargo', 'pom', 'pubspec', 'go'],
]
const COMMON_FILES = {
  hidden: String.raw`\..*`,
  usualName: `(?:${USUAL_NAMES.join('|')})(?:[.-].*)?`,
  entryPoint: String.raw`(?:index|main|app)\.\w+`,
  configuration: String.raw`[^.]*\.config\.\w+`,
  lockfile: String.raw`[^.]*[.-]lock(?:\.\w+)?`,
}
/** What most projects have says nothing about which one this is. */
const COMMON_FILE = new RegExp(`^(?:${Object.values(COMMON_FILES).join('|')})$`, 'i')
const COMMON_FOLDER = /^(?:\..*|src|app|lib|docs?|tests?|scripts|public|workflows)$/i
const USUAL_SCRIPT = /^(?:test|build|lint|start|dev|check|typecheck)$/

/** `remotes` are the URLs of the checkout's remotes. Finds no alias if it runs out of budget, since half the evidence is not enough. */
export function findAliases(repo: Repo, remotes: readonly string[] = []): Alias[] {
  const ofRemotes = remotes.map((url) => baseName(url.replace(/(?:\.git)?\/?$/, '').replace(/[\\:]/g, '/')))
  const names = (): string[] => [repo.tree.disk.rootName, ...ofRemotes, ...projectNames(repo.contents.folder('.'))]
  return withinBudget(() => search(repo, new Set(names().map(foldName)))) ?? []
}

function foldName(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '')
}

function search({ tree: checkout, plans, settings: given }: Repo, names: ReadonlySet<string>): Alias[] {
  // The author's own paths resolve on this machine with no alias, and on no other. So that is turned off here.
  const tree = new Tree({ ...checkout.disk, locate: () => undefined })
  const repo = openRepo(tree, { ...given, checks: 'extended', rootAliases: [] })
  const plain: Run = { repo, promises: new Promises(repo) }

  function tryOut(prefix: string, uses: Use[]): Trial {
    const run = { ...plain, repo: { ...repo, settings: { ...repo.settings, rootAliases: [prefix] } } }
    const gained = uses.slice(0, MAX_USES_A_PREFIX).flatMap((use) => {
      const before = new Set(outcomesOf(use, plain).map(({ kind, target }) => `${kind}:${target}`))
      return outcomesOf(use, run).filter(({ kind, target }) => !before.has(`${kind}:${target}`))
    })
    // In `cd …/web && vitest web/a.test.ts` the author slipped; that does not make `web` the root.
    const isOwnTail = (path: string): boolean => ancestors(path).some((folder) => prefix.endsWith(`/${folder}`))
    const found = [...new Set(gained.flatMap((outcome) => evidenceIn(outcome, tree)))].filter(
      (path) => !isOwnTail(path) && weightOf(path) > 0,
    )
    const missed = new Set(gained.filter(refutes).map(({ target }) => target))
    const weight = found.reduce((sum, path) => sum + weightOf(path), 0)
    const isHere = uses.some(({ paths }) =>
      paths.some((path) => belowAliases(path, [prefix])[0] === (checkout.disk.locate(path) ?? '')),
    )
    // A program may have the repository's name too.
    const isFolder = uses.some(({ folders }) => folders.includes(prefix))
    const isNamesake = names.has(foldName(baseName(prefix))) && isFolder && missed.size === 0
    const balance = weight - missed.size
    const score = balance + (isHere || isNamesake ? MIN_EVIDENCE : 0)
    return { prefix, commands: uses.length, found, isNamesake, balance, score }
  }

  const uses = usesByPrefix(repo, plans.find().files)
  /** A folder whose files have moved up to the root looks like a root itself. The other uses of a prefix above tell. */
  function isInARoot({ prefix }: Alias): boolean {
    const isOwn = ({ paths }: Use): boolean => paths.some((path) => belowAliases(path, [prefix]).length > 0)
    const others = (outer: string): Use[] => uses.get(outer)?.filter((use) => !isOwn(use)) ?? []
    const above = [...uses.keys()].filter((outer) => holds(outer, prefix))
    return above.some((outer) => tryOut(outer, others(outer)).balance >= MIN_EVIDENCE)
  }

  const trials = [...uses].map(([prefix, ofPrefix]) => tryOut(prefix, ofPrefix))
  const chosen: Alias[] = []
  for (const trial of trials.filter(({ score }) => score >= MIN_EVIDENCE).sort((a, b) => b.score - a.score)) {
    const overlaps = ({ prefix }: Alias): boolean => holds(prefix, trial.prefix) || holds(trial.prefix, prefix)
    if (!chosen.some(overlaps) && !isInARoot(trial)) chosen.push(trial)
  }
  return chosen.slice(0, MAX_ALIASES)
}

/** Whether only one of the two can be a root. A worktree below the checkout is a root of its own. */
function holds(outer: string, inner: string): boolean {
  return belowAliases(inner, [outer]).some((rest) => !WORKTREE.test(rest))
}

const refutes = (outcome: Outcome): boolean => isFault(outcome) && REASONS[outcome.result].refutesAlias === true

function weightOf(path: string): number {
  const names = path.split('/')
  return names.every((name) => COMMON_FOLDER.test(name)) ? 0 : Math.min(names.length, 2)
}

/** The commonest prefixes, with no user's name in them. */
function usesByPrefix(repo: Repo, files: readonly string[]): Map<string, Use[]> {
  const uses = new Map<string, Use[]>()
  for (const plan of files.map((file) => repo.plans.read(file))) {
    if (plan instanceof Unreadable) continue
    for (const command of plan.commands) {
      const recognized = attempt(() => recognize(command.text, repo))
      const claims = recognized instanceof Unreadable ? [] : recognized.claims
      const paths = claims.flatMap((claim) =>
        'path' in claim && claim.path && isOnAMachine(claim.path) ? claim.path : [],
      )
      const entered = claims.flatMap((claim) => (claim.kind === 'directory' ? (claim.path ?? []) : []))
      const folders = paths.flatMap((path) => prefixesOf(entered.includes(path) ? path : parent(path)))
      const use = { plan, command, paths, folders }
      for (const prefix of new Set(paths.flatMap(prefixesOf))) cached(uses, prefix, (): Use[] => []).push(use)
    }
  }
  return new Map([...uses].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_PREFIXES))
}

function prefixesOf(path: string): string[] {
  const top = path.startsWith('/') ? '/' : ''
  return ancestors(`${path.slice(top.length)}/`)
    .map((rest) => top + rest)
    .filter((prefix) => !/[*?`<\p{C}]|.\$|\s$|\/\.{0,2}(?:\/|$)/u.test(prefix))
    .map((prefix) => prefix.replace(USER, '*'))
    .filter((prefix) => isRootAlias(prefix) && !NO_CHECKOUT.test(prefix) && !isSystemFolder(prefix))
}

function outcomesOf({ plan, command }: Use, run: Run): Outcome[] {
  const reading = attempt(() => bestReading(command, plan, run))
  return reading instanceof Unreadable ? [] : reading.grounded.outcomes
}

/** What an outcome shows to be in this checkout. The root and a usual script show nothing: any project has those. */
function evidenceIn({ result, kind, target, script, manifest }: Outcome, tree: Tree): string | string[] {
  if (target === null || leavesRepository(target)) return []
  // Of a path that is only promised, the part that is there already.
  if (result === 'pending_creation') return ancestors(target).findLast((folder) => tree.exists(folder)) ?? []
  if (result !== 'ok') return []
  if (kind !== 'manifest') return [kind === 'file' && COMMON_FILE.test(baseName(target)) ? parent(target) : target]
  // A folder that is the kind of project which the command takes it for.
  if (target !== '.') return [`${script ?? manifest ?? ''} in ${target}`]
  return script === undefined || USUAL_SCRIPT.test(script) ? [] : `${script} in .`
}
