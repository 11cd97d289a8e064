// Where a checkout's settings are.
import { firstOf } from '../../basics/collections.js'
import { ancestors } from '../../basics/paths.js'
import { SETTINGS_FILES } from '../contract/settings.js'
import type { Tree } from './tree.js'

export function settingsFileIn(tree: Tree): string | undefined {
  return firstOf(SETTINGS_FILES, (name) => tree.nameInAnyCase('.', name))
}

/** If the settings file is a link: each link on its way, the file at the end, and that file's folders, which may be submodules. */
export function linkedSettingsPaths(tree: Tree): string[] {
  const name = settingsFileIn(tree)
  const found = name === undefined ? undefined : tree.lookup(name)
  if (name === undefined || found?.kind !== 'file') return []
  return [...tree.linksOnTheWayTo(name), ...ancestors(found.real), found.real]
}
