// What npm and its relatives read: package.json, and the lists of a workspace's members.
import { type Citation, firstMatch, jsonKey } from '../../basics/citations.js'
import { dig, entriesOf, firstOf, isRecord, stringsOf } from '../../basics/collections.js'
import { field, listItems } from '../plan/frontmatter.js'
import type { Folder, Manifest, ManifestKind, Rejection } from './types.js'

const NAME = 'package.json'
const PNPM_WORKSPACE = 'pnpm-workspace.yaml'
const LISTS_MEMBERS = "lists the workspace's packages"
const TABLES = ['devDependencies', 'dependencies', 'peerDependencies', 'optionalDependencies']

const findScripts = jsonKey(['scripts'])
export const packageJson: ManifestKind = {
  names: [NAME],
  parents: 'inherited',
  read: readPackage,
  findScripts,
  mustParse: true,
}

export function readPackage(text: string): Manifest & { workspaces: string[]; manager: string } {
  const data: unknown = JSON.parse(text)
  if (!isRecord(data)) throw new Error('not an object')
  const entries = (key: string): [string, string][] =>
    entriesOf(data[key]).map(([name, value]) => [name, typeof value === 'string' ? value : ''])
  const tables = Object.keys(data).filter((key) => /dependencies$/i.test(key))
  return {
    name: typeof data.name === 'string' ? data.name : undefined,
    scripts: new Map(entries('scripts')),
    complete: true,
    dependencies: new Map(tables.flatMap(entries)),
    manager: typeof data.packageManager === 'string' ? data.packageManager : '',
    workspaces: [data.workspaces, dig(data.workspaces, 'packages')].flatMap(stringsOf),
  }
}

export function npmMembers(folder: Folder): string[] {
  const members = folder.read(NAME, readPackage)?.workspaces ?? []
  if (members.length > 0) folder.cite(NAME, LISTS_MEMBERS, jsonKey(['workspaces']))
  return members
}

const readPnpmWorkspace = (text: string): string[] => listItems(field(text, 'packages'))

export function pnpmMembers(folder: Folder): string[] {
  const members = folder.read(PNPM_WORKSPACE, readPnpmWorkspace) ?? []
  if (members.length > 0) folder.cite(PNPM_WORKSPACE, LISTS_MEMBERS, firstMatch(/^packages/m))
  return members
}

/** The major versions that the nearest manifest allows of a package, or of its package manager. NaN if it does not say. */
export function majorsOf(name: string, folder: Folder): { lowest: number; highest: number; range?: string } {
  const range = firstOf(folder.upward(), (above) => {
    const { manager, dependencies } = above.read(NAME, readPackage) ?? {}
    const isManager = manager?.startsWith(`${name}@`) === true
    const declared = isManager ? manager.slice(name.length + 1) : dependencies?.get(name)
    const keys = isManager ? [['packageManager']] : TABLES.map((table) => [table, name])
    if (declared !== undefined) above.cite(NAME, `declares the version of ${name}`, jsonKey(...keys))
    return declared
  })?.slice(0, 200)
  const [, operator, major] = /^([~^=v]|>=)?\s*(\d+)(?:\.[^|]*)?$/.exec(range ?? '') ?? []
  return { lowest: Number(major), highest: operator === '>=' || range?.includes(' - ') ? NaN : Number(major), range }
}

/** For what a tool refuses in some major versions only. A plan that names the package with a version may change that. */
export function inVersions(name: string, { from = 0, upTo = Infinity }): Required<Pick<Rejection, 'when' | 'excuse'>> {
  return {
    when(folder) {
      const { lowest, highest } = majorsOf(name, folder)
      return lowest >= from && (upTo === Infinity || highest <= upTo)
    },
    excuse: new RegExp(
      String.raw`\b${name}\b[\s"'\`:@=^~<>v]{1,8}(?:(?:to|from|version) [\s"'\`^~v]{0,4}){0,2}(?:\d|latest)`,
      'i',
    ),
  }
}

export function droppedIn(name: string, major: number): Omit<Rejection, 'of'> {
  return { why: `version ${major}, which the project declares, dropped it`, ...inVersions(name, { from: major }) }
}

export function citeScript(file: string, name: string): Citation {
  return { file, note: 'defines the script that the command runs', find: jsonKey(['scripts', name]) }
}
