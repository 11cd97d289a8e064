import type { PackageClaim } from '../command/claims.js'
import type { SelectorStyle } from '../tools/types.js'
import type { Word } from '../shell/word.js'
import { baseName, isAbsolute, isWithin, join, leavesRepository } from '../basics/paths.js'
import { matchesWildcard } from '../basics/text.js'
import type { Arrival } from './directory.js'
import { type Manager, mayMatch } from '../repo/packages.js'
import type { Package } from '../repo/folder.js'
import { newManifestNeed } from '../promises/needs.js'
import type { Directory, Outcome, Scene } from './outcome.js'
import { lacksScript } from './scripts.js'

interface Style {
  /** None for cargo, whose packages are all the repository's crates. */
  manager?: Manager
  /** What a selector that is taken for a path looks like. */
  path?: RegExp
  /** A name may leave its scope off. */
  unscoped?: true
  /** A folder selects all the packages below it. */
  folders?: true
}

const STYLES: Record<SelectorStyle, Style> = {
  npm: { manager: 'npm', path: /./, folders: true },
  pnpm: { manager: 'pnpm', path: /^\./, unscoped: true, folders: true },
  yarn: { manager: 'npm' },
  bun: { manager: 'npm', path: /^\./ },
  turbo: { manager: 'either', path: /^\./ },
  cargo: {},
}

/** Exclusions, git ranges, variables and placeholders. */
const UNKNOWABLE = /^!|[$`<[?%~]|.\{/
/** "and its dependencies", "and its dependents". */
const RELATIVES = /^\.\.\.\^?|\^?\.\.\.$/g

export function groundSelectors(claim: PackageClaim, directory: Directory, scene: Scene): Arrival {
  const { form, program, script, style, tool } = claim
  const { manager } = STYLES[style]
  const manifest = manager ? 'package.json' : 'Cargo.toml'
  const outcome = (verdict: Outcome['verdict'], word: Word, target: string | null = null): Outcome => {
    return { verdict, form, word, target, manifest, script: script?.word.value, facts: { program, lacks: manifest } }
  }
  if (directory.promised !== undefined) return { outcome: outcome('pending_creation', claim.word) }
  const unknowable = claim.selectors.some(({ path }) => UNKNOWABLE.test(path) || isAbsolute(path))
  if (unknowable || leavesRepository(directory.real)) return {}

  const packages = manager ? scene.inventory.members(directory.real, manager) : scene.inventory.packages(manifest)
  const selected = new Set<Package>()
  for (const word of claim.selectors) {
    const selector = word.path.replace(RELATIVES, '').replace(/^\{(.*)\}$/, './$1')
    const matches = packages.filter((found) => selects(selector, STYLES[style], found, directory.real))
    for (const found of matches) selected.add(found)
    if (matches.length > 0) continue
    if (scene.promises.keeps(newManifestNeed(manifest), scene.site)) {
      return { outcome: outcome('pending_creation', word) }
    }
    // cargo also selects dependencies.
    const mayBeUnseen =
      packages.some((found) => found.unreadable && baseName(found.dir) === baseName(selector)) ||
      (style === 'cargo' && (selector.includes('@') || packages.some((found) => found.dependencies.has(selector)))) ||
      scene.tree.disk.leftOut().some((file) => baseName(file) === manifest)
    return mayBeUnseen ? {} : { outcome: outcome('workspace_missing', word) }
  }

  const [first, ...others] = selected
  const exact = claim.selectors.every(({ path }) => !path.includes('...'))
  const target = first && others.length === 0 && exact ? first.dir : null
  const lacking = script && exact && [...selected].every((found) => lacksScript(script, tool, found, scene))
  return {
    outcome: outcome(lacking ? 'script_missing' : 'ok', claim.word, target),
    ...(target !== null && { directory: { ...directory, path: target, real: target, alternative: undefined } }),
  }
}

function selects(selector: string, style: Style, { name = '', dir }: Package, from: string): boolean {
  if (matchesWildcard(selector, name) || (style.unscoped && matchesWildcard(selector, baseName(name)))) return true
  if (!style.path?.test(selector)) return false
  const path = join(from, selector)
  return mayMatch(path, dir) || (style.folders === true && isWithin(dir, path))
}
