// Two questions about the time before a change: was a target there once, and did the base have a command in a record?
import { cached } from '../../basics/collections.js'
import { Unreadable } from '../../basics/limits.js'
import { ancestors, baseName, child, isWithin, leavesRepository, parent } from '../../basics/paths.js'
import type { Sighting } from '../faults/fault.js'
import type { PlanCommand } from '../plan/elements.js'
import { isSummary } from '../plan/layout.js'
import type { Disk } from '../repo/disk.js'
import { type Repo, openRepo } from '../repo/repo.js'
import { isExecuted } from '../repo/states.js'
import { Tree } from '../repo/tree.js'
import { byText } from './against-base.js'
import type { ChangedPath, History } from './change.js'

/** Each question rejects with `Unreadable` if the history cannot answer it. */
export class Past {
  private readonly bases = new Map<Disk, Repo>()
  /** Each path that the change edits, moves or removes, as the base has it -> its entry in the list. */
  private readonly replaced: Map<string, ChangedPath>
  private replacedByCommand: Promise<Map<string, string[]>> | undefined

  constructor(
    private readonly history: History,
    files: readonly ChangedPath[],
    private readonly repo: Repo,
  ) {
    this.replaced = new Map(files.flatMap((file) => (file.status === 'added' ? [] : [[file.from ?? file.path, file]])))
  }

  async hadTarget({ kind, paths }: Sighting): Promise<boolean> {
    const mayBeInGit = (path: string): boolean => !leavesRepository(path) && !path.includes('\0')
    for (const path of new Set(paths.filter(mayBeInGit))) {
      const kinds = await this.history.kindsAt(path)
      if (kinds.has(kind) || kinds.has('link') || (await this.ledThroughLink(path))) return true
    }
    return false
  }

  /** git has nothing below a link or a submodule, so one that stood on the way may have led to the path. */
  private async ledThroughLink(path: string): Promise<boolean> {
    const found = this.repo.tree.lookup(path)
    const gone = ancestors(path).filter((folder) => found.kind === 'missing' && isWithin(folder, found.gap))
    for (const folder of gone) {
      const kinds = await this.history.kindsAt(folder)
      if (kinds.has('link') || !kinds.has('directory')) return kinds.has('link')
    }
    return false
  }

  /** In the same plan, or in one that the change edits, moves or removes. Which plan became which does not matter. */
  async hadCommand(command: PlanCommand, plan: string): Promise<boolean> {
    const key = byText(command)
    // The list calls a plan added that the base has, where a branch goes on after a squash merge.
    if (await this.isInRecord(key, plan)) return true
    this.replacedByCommand ??= this.readReplaced()
    for (const other of (await this.replacedByCommand).get(key) ?? []) {
      if (await this.isInRecord(key, other)) return true
    }
    return false
  }

  private async isInRecord(key: string, plan: string): Promise<boolean> {
    const hasIt = (base: Repo): boolean => commandsIn(base, plan).has(key)
    if (!(await this.basesWith([plan])).some(hasIt)) return false
    const bases = await this.basesWith([plan, ...this.summariesBeside(plan)])
    return bases.some((base) => hasIt(base) && isExecuted(base.states.of(plan)))
  }

  /** Command -> the replaced plans that may have had it at the base. */
  private async readReplaced(): Promise<Map<string, string[]>> {
    const plans = [...this.replaced].filter(([was]) => this.repo.plans.matcher.isPlan(was))
    const rewritten = plans.flatMap(([was, { onlyMoves }]) => (onlyMoves ? [] : was))
    const bases = await this.basesWith(rewritten)
    const byCommand = new Map<string, string[]>()
    for (const [was, { path, onlyMoves }] of plans) {
      const versions = onlyMoves ? [commandsIn(this.repo, path)] : bases.map((base) => commandsIn(base, was))
      for (const keys of versions) for (const key of keys) cached(byCommand, key, (): string[] => []).push(was)
    }
    return byCommand
  }

  private summariesBeside(plan: string): string[] {
    const folder = parent(plan)
    const present = Array.from(this.repo.tree.entries(folder).keys(), (name) => child(folder, name))
    const replaced = [...this.replaced.keys()].filter((path) => parent(path) === folder)
    return [...present, ...replaced].filter((path) => isSummary(baseName(path)))
  }

  private async basesWith(files: string[]): Promise<Repo[]> {
    const { settings, budget } = this.repo
    const disks = await this.history.basesWith(files)
    return disks.map((disk) => cached(this.bases, disk, () => openRepo(new Tree(disk), settings, budget)))
  }
}

function commandsIn({ tree, plans }: Repo, file: string): Set<string> {
  if (!tree.exists(file)) return new Set()
  const plan = plans.read(file)
  if (plan instanceof Unreadable) throw new Unreadable(`${file} ${plan.message}.`)
  return new Set(plan.commands.map(byText))
}
