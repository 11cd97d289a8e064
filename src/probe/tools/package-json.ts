// What npm and its relatives read: package.json, and the lists of a workspace's members.
import { dig, entriesOf, firstOf, isRecord, stringsOf } from '../basics/collections.js'
import { field, listItems } from '../plan/frontmatter.js'
import type { Folder, Manifest, ManifestKind, Rejection } from './types.js'

const NAME = 'package.json'

export const packageJson: ManifestKind = { names: [NAME], parents: 'inherited', read: readPackage, mustParse: true }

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
  return folder.read(NAME, readPackage)?.workspaces ?? []
}

const readPnpmWorkspace = (text: string): string[] => listItems(field(text, 'packages'))

export function pnpmMembers(folder: Folder): string[] {
  return folder.read('pnpm-workspace.yaml', readPnpmWorkspace) ?? []
}

/** The major versions that the nearest manifest allows of a package, or of its package manager. NaN if it does not say. */
export function majorsOf(name: string, folder: Folder): { lowest: number; highest: number } {
  const range = firstOf(folder.upward(), (above) => {
    const { manager, dependencies } = above.read(NAME, readPackage) ?? {}
    return manager?.startsWith(`${name}@`) ? manager.slice(name.length + 1) : dependencies?.get(name)
  })?.slice(0, 200)
  const [, operator, major] = /^([~^=v]|>=)?\s*(\d+)(?:\.[^|]*)?$/.exec(range ?? '') ?? []
  return { lowest: Number(major), highest: operator === '>=' || range?.includes(' - ') ? NaN : Number(major) }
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
