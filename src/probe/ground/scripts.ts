import type { Script } from '../command/claims.js'
import type { Tool } from '../tools/types.js'
import { child } from '../basics/paths.js'
import type { Package } from '../repo/folder.js'
import type { Scene } from './outcome.js'

/** Whether the word is known to name a script, rather than a binary such as `pnpm vitest`. */
export function isScript({ word: { value }, mayBeBinary }: Script, { inventory }: Scene): boolean {
  if (!mayBeBinary || value === 'test' || value === 'start' || value.includes(':')) return true
  const packages = inventory.packages('package.json')
  return (
    packages.some(({ scripts }) => scripts.has(value)) && !packages.some(({ dependencies }) => dependencies.has(value))
  )
}

/** Whether it is certain that the package cannot run the script. */
export function lacksScript(script: Script, tool: Tool, found: Package, scene: Scene): boolean {
  const name = script.word.value
  if (found.unreadable || found.scripts.has(name)) return false
  if (script.mayBeBinary && found.dependencies.has(name)) return false

  const builtin =
    tool.builtinScripts && Object.hasOwn(tool.builtinScripts, name) ? tool.builtinScripts[name] : undefined
  if (builtin === null || (builtin !== undefined && scene.tree.exists(child(found.dir, builtin)))) return false
  const shared = tool.sharesScripts && name.includes(':')
  if (shared && scene.inventory.members(found.dir, 'npm').some(({ scripts }) => scripts.has(name))) return false
  return isScript(script, scene)
}
