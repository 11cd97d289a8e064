import { firstOf } from '../basics/collections.js'
import { Unreadable, attempt } from '../basics/limits.js'
import { leavesRepository } from '../basics/paths.js'
import { type Level, REASONS, type Reason, type Settings, type Tree, settingsFileIn } from '../probe/index.js'
import { type Given, InvalidSetting } from './entry.js'
import { DECLARATIONS, SETTINGS } from './table.js'
import { parseSettingsFile } from './yaml-file.js'

/** Far more than any real settings file. */
const MAX_FILE_BYTES = 64 * 1024
/** Each glob is tried on every file, and each alias on every path. */
const MAX_VALUES = 200

const DEFAULTS = validate(new Map(DECLARATIONS.map(({ key }) => [key, []])), undefined) as Settings

/** The defaults, the checkout's file, and then `overrides`, each of which replaces its key. Throws `InvalidSetting`. */
export function loadSettings(tree: Tree | undefined, overrides: Given, defaults: Partial<Settings> = {}): Settings {
  const name = tree && settingsFileIn(tree)
  const inFile = name ? parseSettingsFile(name, textOf(name, tree)) : new Map()
  const [ofFile, given] = [validate(inFile, tree), validate(overrides, tree)]
  // A pull request can edit the file, and must not undo with `ignore` what the workflow has raised.
  const ignore = (ofFile.ignore ?? []).filter((reason) => !raises(given.severity?.[reason], reason))
  return { ...DEFAULTS, ...defaults, ...ofFile, ignore, ...given }
}

/** The level shows the reason, and is no lower than its default. */
function raises(level: Level | undefined, reason: Reason): boolean {
  return level === 'blocker' || (level === 'warning' && REASONS[reason].severity !== 'blocker')
}

function validate(given: Given, tree: Tree | undefined): Partial<Settings> {
  const excess = firstOf(given.values(), (entries) => entries[MAX_VALUES])
  if (excess) throw new InvalidSetting(`${excess.where} has more than the limit of ${MAX_VALUES} values.`)
  const wanted = Object.entries(SETTINGS).filter(([, { key }]) => given.has(key))
  return Object.fromEntries(wanted.map(([name, { key, read }]) => [name, read(given.get(key) ?? [], tree)]))
}

function textOf(name: string, tree: Tree): string {
  const found = tree.lookup(name)
  if (found.kind === 'file' && leavesRepository(found.real)) {
    throw new InvalidSetting(`${name} links out of the checkout.`)
  }
  const text = attempt(() => tree.readText(name, MAX_FILE_BYTES))
  if (text instanceof Unreadable) throw new InvalidSetting(`${name} ${text.message}.`)
  return text
}
