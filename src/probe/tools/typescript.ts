import { jsonKey } from '../../basics/citations.js'
import { dig, firstOf, stringsOf } from '../../basics/collections.js'
import { isAbsolute, join, parent } from '../../basics/paths.js'
import { parseJsonWithComments } from '../../basics/text.js'
import type { Word } from '../shell/word.js'
import { inVersions } from './package-json.js'
import type { Arguments, FileRule, Folder, Tool, Tools } from './types.js'
import { hasOption, unlessOperand } from './usages.js'

export const TSCONFIG = 'tsconfig.json'

const projects: FileRule = { match: 'path', inside: TSCONFIG }
const fromSix = inVersions('typescript', { from: 6 })
const MAX_EXTENDS = 5

export const tsc: Tool = {
  verifies: true,
  manifest: { names: [TSCONFIG], parents: 'ok' },
  flags: {
    file: '-p --project',
    switch: '--noEmit --noCheck --pretty --skipLibCheck --strict --esModuleInterop --force --verbose --ignoreConfig',
    value: '-t --target -m --module --moduleResolution --lib --jsx --outDir --types',
    standalone: '-v --version -h --help --init --showConfig',
  },
  commands: { '-b --build': { files: projects } },
  needsManifest: (args) => !args.flags.has('file') && unlessOperand(/^(?!true$|false$)/)(args),
  rejects: [
    {
      of: (args) => (args.flags.has('file') ? sourceFiles(args)[0] : undefined),
      why: 'a project and source files cannot be given together',
    },
    {
      of: ({ subcommand, words }) => (subcommand === words[0] ? undefined : subcommand),
      why: 'that flag must come first',
    },
    {
      of: (args) =>
        args.subcommand || hasOption(args, '-p --project --ignoreConfig') ? undefined : sourceFiles(args)[0],
      why: `version 6, which the project declares, takes no source file where there is a ${TSCONFIG}`,
      excuse: fromSix.excuse,
      when: (folder, ...others) => fromSix.when(folder, ...others) && folder.upward().some(hasConfig),
    },
  ],
}

export const typescript: Tools = { 'tsc vue-tsc': tsc }

export function hasConfig(folder: Folder): boolean {
  const has = folder.has(TSCONFIG)
  if (has) folder.cite(TSCONFIG, "is the project's configuration", jsonKey(['compilerOptions']))
  return has
}

export function sourceFiles({ operands }: Arguments): Word[] {
  return operands.filter(({ value }) => /\.(?:[cm]?[jt]sx?|vue)$/.test(value))
}

const readConfig = (text: string): { data: unknown } => ({ data: parseJsonWithComments(text) })

/** The configuration that the call reads, from a folder. Undefined if it reads none, or several as with `-b`. */
function configOf(args: Arguments, here: Folder): { start: Folder; file: string } | undefined {
  const project = args.flags.get('file')?.at(-1)?.path
  if (args.subcommand || args.flags.has('standalone') || !unlessOperand(/^(?!true$|false$)/)(args)) return undefined
  const start = project === undefined ? here.upward().find((folder) => folder.has(TSCONFIG)) : here
  const file = project?.endsWith('.json') ? project : `${project ?? '.'}/${TSCONFIG}`
  return start && !isAbsolute(file) ? { start, file } : undefined
}

/** Whether the configuration that the call reads only refers to other projects, and has no file of its own. */
export function readsOnlyReferences(args: Arguments, here: Folder): boolean {
  const { start, file } = configOf(args, here) ?? {}
  if (!start || file === undefined) return false
  const config = start.read(file, readConfig)?.data
  start.cite(file, 'lists no file, and only refers to other projects', jsonKey(['files']))
  const [files, references] = [dig(config, 'files'), dig(config, 'references')]
  return isEmptyList(files) && Array.isArray(references) && references.length > 0 && includesNothing(start, file)
}

/** Whether the call neither checks types nor builds anything. `isolatedDeclarations` is a check that `noCheck` leaves on. */
export function skipsItsCheck(args: Arguments, here: Folder): boolean {
  const config = configOf(args, here)
  function isOn(option: string): boolean {
    const flag = args.words.findLastIndex(({ value }) => value.toLowerCase() === `--${option.toLowerCase()}`)
    if (flag >= 0) return !['false', 'null'].includes(args.words[flag + 1]?.value ?? '')
    return config !== undefined && compilerOption(option, config.start, config.file) === true
  }
  return !args.flags.has('standalone') && isOn('noCheck') && isOn('noEmit') && !isOn('isolatedDeclarations')
}

/** Through `extends` too, of which the last wins. Null if a base that may set it is not in the checkout. */
function compilerOption(name: string, folder: Folder, file: string, depth = 0): unknown {
  const config = folder.read(file, readConfig)?.data
  if (config === undefined || depth > MAX_EXTENDS) return null
  const own = dig(config, 'compilerOptions', name)
  if (own !== undefined) {
    folder.cite(file, `sets ${name}`, jsonKey(['compilerOptions', name]))
    return own
  }
  const bases = stringsOf([dig(config, 'extends')].flat()).slice(-MAX_EXTENDS)
  return firstOf(bases.reverse(), (base) => {
    const path = join(parent(file), base.endsWith('.json') ? base : `${base}.json`)
    return base.startsWith('.') ? compilerOption(name, folder, path, depth + 1) : null
  })
}

/** `include` is inherited through `extends`. */
function includesNothing(folder: Folder, file: string, depth = 0): boolean {
  const config = folder.read(file, readConfig)?.data
  const [include, base] = [dig(config, 'include'), dig(config, 'extends')]
  if (config === undefined || include !== undefined) return isEmptyList(include)
  if (typeof base !== 'string') return base === undefined
  return base.startsWith('.') && depth < MAX_EXTENDS && includesNothing(folder, join(parent(file), base), depth + 1)
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0
}
