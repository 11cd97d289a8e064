import type { Package } from '../repo/packages.js'
import type { Repo } from '../repo/repo.js'
import type { ManifestKind, Script, Tool } from '../tools/types.js'

/** Whether the word is known to name a script, rather than a binary such as `pnpm vitest`. */
export function isScript({ word: { value }, mayBeBinary }: Script, kind: ManifestKind, repo: Repo): boolean {
  if (!mayBeBinary || value === 'test' || value === 'start' || value.includes(':')) return true
  const all = repo.packages.all(kind)
  return all.some(({ scripts }) => scripts.has(value)) && !all.some(({ dependencies }) => dependencies?.has(value))
}

/** Whether it is certain that the package cannot run the script. */
export function lacksScript(script: Script, tool: Tool, found: Package, repo: Repo): boolean {
  const name = script.word.value
  if (!found.complete || found.scripts.has(name)) return false
  if (script.mayBeBinary && found.dependencies?.has(name)) return false
  const workspace = (): Package[] => (tool.selectors ? repo.packages.members(found.dir, tool.selectors) : [])
  if (tool.runsUnlisted?.(name, repo.contents.folder(found.dir), workspace)) return false
  return !tool.manifest || isScript(script, tool.manifest, repo)
}
