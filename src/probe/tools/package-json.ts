// What npm and its relatives read: package.json, and the lists of a workspace's members.
import { dig, entriesOf, firstOf, isRecord, stringsOf } from '../basics/collections.js'
import { field, listItems } from '../plan/frontmatter.js'
import type { Folder, Manifest, ManifestKind } from './types.js'

const NAME = 'package.json'

export const packageJson: ManifestKind = { names: [NAME], parents: 'inherited', read: readPackage, mustParse: true }

export function readPackage(text: string): Manifest & { workspaces: string[] } {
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

/** Whether the nearest manifest that asks for the package allows nothing below this major version. */
export function needsAtLeast(name: string, major: number): (folder: Folder) => boolean {
  return (folder) => {
    const range = firstOf(folder.upward(), (above) => above.read(NAME, readPackage)?.dependencies?.get(name))
    return Number(/^(?:[~^=v]|>=)?\s*(\d+)(?:\.[^|]*)?$/.exec(range ?? '')?.[1]) >= major
  }
}
