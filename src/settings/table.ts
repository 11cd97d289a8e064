// Each setting, declared once. It is then a key of the file, an input of the Action and a flag of the CLI.
import { posix } from 'node:path'
import { entriesOf, isRecord, stringsOf } from '../basics/collections.js'
import { MAX_PATH_LENGTH } from '../basics/limits.js'
import { isAbsolute, join, leavesRepository } from '../basics/paths.js'
import { quote } from '../basics/text.js'
import {
  CHECKS,
  type KeyOf,
  LEVELS,
  type Level,
  REASONS,
  REASON_NAMES,
  type Reason,
  SCOPES,
  type Settings,
  type Tree,
  isRootAlias,
} from '../probe/index.js'
import { type Entry, type Given, InvalidSetting, type Shape, invalid, oneOf } from './entry.js'

export interface Declaration<T> {
  /** The key's and the input's name. */
  key: string
  /** The flag, and what `--help` calls its value. */
  flag: readonly [name: string, value: string]
  about: string
  shape: Shape
  /** The JSON Schema of one value, or of the whole map. */
  schema: object
  /** With no entry, the default. `tree` is the checkout, if there is one. */
  read: (entries: Entry[], tree: Tree | undefined) => T
}

const TEXT = { type: 'string' }

export const SETTINGS: { [Name in keyof Settings]: Declaration<Settings[Name]> & { key: KeyOf<Name> } } = {
  checks: {
    key: 'checks',
    flag: ['checks', 'LEVEL'],
    about: 'core (default) or extended',
    shape: 'one',
    schema: { enum: CHECKS },
    read: ([entry]) => (entry ? oneOf(entry, CHECKS) : 'core'),
  },
  scope: {
    key: 'scope',
    flag: ['scope', 'SCOPE'],
    about: 'what a change answers for: changed (default), affected, new or all',
    shape: 'one',
    schema: { enum: SCOPES },
    read: ([entry]) => (entry ? oneOf(entry, SCOPES) : 'changed'),
  },
  plans: {
    key: 'plans',
    flag: ['plans', 'GLOB'],
    about: 'globs for the plan files, or their folders (default: the standard names)',
    shape: 'list',
    schema: TEXT,
    read: (entries) => entries.map(planGlob),
  },
  projectRoot: {
    key: 'project-root',
    flag: ['project-root', 'DIR'],
    about: "where commands start (default: the folder that holds the plan's .planning)",
    shape: 'one',
    schema: TEXT,
    read: ([entry], tree) => entry && projectRoot(entry, tree),
  },
  rootAliases: {
    key: 'root-aliases',
    flag: ['root-alias', 'PREFIX'],
    about: 'path prefixes that mean the repository root',
    shape: 'list',
    schema: TEXT,
    read: (entries) => entries.map(rootAlias),
  },
  ignore: {
    key: 'ignore',
    flag: ['ignore', 'REASON'],
    about: 'reasons to silence everywhere',
    shape: 'list',
    schema: { enum: REASON_NAMES },
    read: (entries) =>
      entries.flatMap((entry) =>
        (entry.value.match(/[^\s,]+/g) ?? []).map((value) => oneOf({ ...entry, value }, REASON_NAMES)),
      ),
  },
  severity: {
    key: 'severity',
    flag: ['severity', 'REASON=LEVEL'],
    about: 'off, warning or blocker for a reason',
    shape: 'map',
    schema: {
      type: 'object',
      additionalProperties: false,
      properties: Object.fromEntries(REASON_NAMES.map((reason) => [reason, { enum: levelsOf(reason) }])),
    },
    read: (entries) => Object.fromEntries(entries.map(severity)),
  },
}

export const DECLARATIONS: readonly Declaration<unknown>[] = Object.values(SETTINGS)

function planGlob(entry: Entry): string {
  if (/\p{Cc}/u.test(entry.value)) throw invalid(entry, 'globs without a line break or another control character')
  const [, negation = '', glob = ''] = /^(!?)\s*(\S.*)?$/s.exec(entry.value.replace(/\\(?=[\w*])/g, '/')) ?? []
  const climbs = glob.split('/').includes('..') && !entry.mayClimb
  if (glob === '' || glob.length > MAX_PATH_LENGTH || isAbsolute(glob) || climbs) {
    throw invalid(entry, 'globs relative to the repository root, without ".."')
  }
  return negation + posix.normalize(glob).replace(/(?<=.)\/$/, '')
}

function projectRoot(entry: Entry, tree: Tree | undefined): string {
  const written = entry.value.replaceAll('\\', '/')
  const path = join('.', written)
  const found = tree?.lookup(path) ?? { kind: 'directory', real: path }
  // An input or a flag may name a sibling checkout in the workspace.
  if (
    isAbsolute(written) ||
    found.kind !== 'directory' ||
    (entry.fromFile && [path, found.real].some(leavesRepository))
  ) {
    throw invalid(entry, 'a folder in the checkout, relative to the repository root')
  }
  return path
}

function rootAlias(entry: Entry): string {
  if (isRootAlias(entry.value)) return entry.value
  throw invalid(entry, String.raw`an absolute or home path, such as /Users/*/shop, D:\work\shop or ~/shop, or **/shop`)
}

function severity(entry: Entry): [Reason, Level] {
  const [, name = '', level] = /^([^:=]*)[:=](.*)$/s.exec(entry.value) ?? []
  if (level === undefined) throw invalid(entry, 'a reason and a level, such as script_missing=blocker')
  const reason = oneOf({ ...entry, value: name.trim() }, REASON_NAMES)
  return [reason, oneOf({ where: `${entry.where} for ${reason}`, value: level.trim() }, levelsOf(reason))]
}

function levelsOf(reason: Reason): Level[] {
  return LEVELS.filter((level) => level !== 'blocker' || !REASONS[reason].neverBlocks)
}

/** Settings as a program gives them. */
export function givenAsData(settings: Record<string, unknown>): Given {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined)
  return new Map(
    given.map(([key, data]) => {
      const where = `The setting ${quote(key)}`
      const shape = DECLARATIONS.find((declaration) => declaration.key === key)?.shape
      if (!shape) {
        throw new InvalidSetting(`${where} is unknown. Allowed: ${DECLARATIONS.map(({ key }) => key).join(', ')}.`)
      }
      const pairs = entriesOf(data).map((pair) => pair.join('='))
      const values = shape === 'map' && isRecord(data) ? pairs : shape === 'one' ? [data] : [data].flat()
      if (stringsOf(values).length < values.length) throw new InvalidSetting(`${where} has a value of the wrong type.`)
      return [key, stringsOf(values).map((value) => ({ where, value }))]
    }),
  )
}
