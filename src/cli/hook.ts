// `plan-probe hook`: tells an agent of the findings in the plans that it has just written.
import { existsSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { groupBy } from '../basics/collections.js'
import { MAX_PLAN_BYTES, attempt } from '../basics/limits.js'
import { nearestWith, topLevel } from '../checkout/git.js'
import { localDisk } from '../checkout/local-disk.js'
import { contains, spelledFrom, toPosix } from '../checkout/system-paths.js'
import { locate } from '../local/location.js'
import { type Drafts, PLANNING, SETTINGS_FILES, Tree, isPlan, probeDrafts, uncheckedReport } from '../probe/index.js'
import { type RootedDrafts, renderForAgent } from '../render/agent.js'
import { renderJson } from '../render/escape.js'
import type { Write } from './hook-event.js'
import { parseHookFlags } from './invocation.js'
import { ownCommand, printStack } from './output.js'

const STANDARD_OUTPUT = 1

export function answer({ cwd, files, answerWith }: Write, flags: string[]): void {
  const all: RootedDrafts[] = []
  // A path that seems to be in no repository may lead into the agent's folder through a link.
  const reached = Array.from(files, ([file, texts]) => {
    return [rootOf(file, cwd) === undefined ? spelledFrom(cwd, file) : file, texts] as const
  })
  for (const [root, written] of groupBy(reached, ([file]) => rootOf(file, cwd))) {
    if (root === undefined) continue
    const texts = new Map(written.map(([file, pieces]) => [toPosix(relative(root, file)), pieces]))
    // The agent may be in another folder or worktree, where a path from the root would lead astray.
    all.push({ ...check(root, texts, flags), ...(root !== cwd && { root }) })
  }
  const text = renderForAgent(all, ownCommand())
  // The answer is short, and setting up process.stdout would take a twentieth of the call.
  if (text) writeFileSync(STANDARD_OUTPUT, renderJson(answerWith(text)))
}

function check(root: string, texts: Map<string, string[]>, flags: string[]): Drafts {
  const paths = [...texts.keys()]
  try {
    const { repo } = locate(parseHookFlags(flags, root))
    const { isPlan: isOwnPlan, isCandidate } = repo.plans.matcher
    // Gemini CLI may look a bare name up, and not say where it found it.
    const lost = paths.filter((path) => repo.tree.lacks(path) && (isPlan(path) || isCandidate(path)))
    const message = 'is not where the event says that it was written'
    const problems = lost.map((file) => ({ file, line: null, message }))
    const files = paths.filter(isCandidate)
    if (files.length === 0 && !paths.some(isPlan)) return { report: uncheckedReport('extended', []) }
    return probeDrafts(repo, { files, problems, named: { files: files.filter(isOwnPlan) } }, { texts })
  } catch (error) {
    if (flags.includes('--debug')) printStack(error)
    // With no settings to go by, a plan is a file with a standard name or with a command.
    const plans = paths.filter((path) => isPlan(path) || hasCommand(root, path))
    const messages = plans.map((plan) => `${plan} was not checked: ${(error as Error).message}`)
    return { report: uncheckedReport('extended', messages) }
  }
}

function hasCommand(root: string, path: string): boolean {
  const text =
    existsSync(join(root, path)) && attempt(() => new Tree(localDisk(root, root)).readText(path, MAX_PLAN_BYTES))
  return typeof text === 'string' && /<automated/i.test(text)
}

/** The repository that holds the file, wherever the agent started. Undefined if it is in none, nor in the agent's folder. */
function rootOf(file: string, cwd: string): string | undefined {
  // The search starts above `.planning`, which some teams keep as a repository of its own.
  const end = file.lastIndexOf(sep + PLANNING + sep)
  const folder = resolve(end < 0 ? dirname(file) : file.slice(0, end + 1))
  const root = topLevel(folder) ?? nearestWith(folder, SETTINGS_FILES)
  // A home folder may be a repository of dotfiles. The plans that an agent keeps there are for other projects.
  const isAgentsOwn =
    root !== undefined && root !== cwd && contains(join(root, '.claude', 'plans'), file) && root !== topLevel(cwd)
  if (root !== undefined) return isAgentsOwn ? undefined : root
  if (contains(cwd, folder)) return cwd
  return end >= 0 && contains(folder, cwd) ? folder : undefined
}
