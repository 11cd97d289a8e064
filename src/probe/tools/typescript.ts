import { jsonKey } from '../../basics/citations.js'
import { dig } from '../../basics/collections.js'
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
    switch: '--noEmit --pretty --skipLibCheck --strict --esModuleInterop --force --verbose --ignoreConfig',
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

/** Whether the configuration that the call reads only refers to other projects, and has no file of its own. */
export function readsOnlyReferences(args: Arguments, here: Folder): boolean {
  const project = args.flags.get('file')?.at(-1)?.path
  if (args.subcommand || args.flags.has('standalone') || !unlessOperand(/^(?!true$|false$)/)(args)) return false
  const start = project === undefined ? here.upward().find((folder) => folder.has(TSCONFIG)) : here
  const file = project?.endsWith('.json') ? project : `${project ?? '.'}/${TSCONFIG}`
  if (!start || isAbsolute(file)) return false
  const config = start.read(file, readConfig)?.data
  start.cite(file, 'lists no file, and only refers to other projects', jsonKey(['files']))
  const [files, references] = [dig(config, 'files'), dig(config, 'references')]
  return isEmptyList(files) && Array.isArray(references) && references.length > 0 && includesNothing(start, file)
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
