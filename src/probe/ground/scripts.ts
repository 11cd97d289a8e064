import type { ManifestClaim } from '../command/claims.js'
import { type Fault, fault } from '../faults/fault.js'
import type { Sought } from '../faults/target-messages.js'
import type { Work } from '../promises/promises.js'
import type { Package } from '../repo/packages.js'
import type { Repo } from '../repo/repo.js'
import type { ManifestKind, Script, Tool } from '../tools/types.js'
import type { CommandContext } from './command-context.js'
import type { Directory, Followed, ToolRun } from './outcome.js'

/** Whether the word is known to name a script, rather than a binary such as `pnpm vitest`. */
export function isScript({ word: { value }, mayBeBinary }: Script, kind: ManifestKind, repo: Repo): boolean {
  if (!mayBeBinary || value === 'test' || value === 'start' || value.includes(':')) return true
  const all = repo.packages.all(kind)
  return all.scripts.has(value) && !all.dependencies.has(value)
}

/** Whether it is certain that the package cannot run the script. */
export function lacksScript(script: Script, tool: Tool, found: Package, repo: Repo): boolean {
  const name = script.word.value
  if (!found.complete || found.scripts.has(name)) return false
  if (script.mayBeBinary && found.dependencies?.has(name)) return false
  const isInWorkspace = (): boolean =>
    tool.selectors !== undefined && repo.packages.around(found.dir, tool.selectors).scripts.has(name)
  if (tool.runsUnlisted?.(name, repo.contents.folder(found.dir), isInWorkspace)) return false
  return script.advisory === true || !tool.manifest || isScript(script, tool.manifest, repo)
}

export function scriptPromiser(script: Script, owner: Package, context: CommandContext): Work | undefined {
  return context.promises.scriptPromiser(owner.file, script.word.value, context.work)
}

/** The first script that the package lacks; or else the earlier work that adds one. */
export function findLacking(
  { scripts, call }: ManifestClaim,
  owner: Package,
  context: CommandContext,
): { lacking?: Script; promiser?: Work } {
  let promiser: Work | undefined
  for (const script of scripts) {
    if (lacksScript(script, call.tool, owner, context.repo)) {
      promiser = scriptPromiser(script, owner, context)
      if (!promiser) return { lacking: script }
    }
    if (owner.takeArguments?.has(script.word.value)) break
  }
  return { promiser }
}

/** What the script's name leads to. `owner` is the package in which it is looked up, if there is one yet. */
export function nextOf(
  script: Script | undefined,
  owner: Package | undefined,
  directory: Directory,
  context: CommandContext,
): Followed | ToolRun | undefined {
  if (!script?.passed) return undefined
  if (owner?.scripts.has(script.word.value)) {
    const text = owner.scripts.get(script.word.value)
    return text && !scriptPromiser(script, owner, context) ? { kind: 'script', script, text, owner } : undefined
  }
  // From a subfolder, the package managers differ in where they run a tool.
  const isCertain = !owner || (owner.complete && owner.dir === directory.real)
  return script.isTool && isCertain ? { kind: 'tool', script, directory } : undefined
}

/** `files` are the manifests that lack it. */
export function scriptMissing(sought: Sought, { word }: Script, files: string[], kind: ManifestKind): Fault {
  const related = files.map((file) => ({ file, note: 'is the manifest that was read', find: kind.findScripts }))
  return { related, ...fault('script_missing', { ...sought, word }) }
}
