import { parseArgs } from 'node:util'
import { CHECKS, InvalidSetting, type Settings, oneOf, reasonsIn, rootAlias } from '../probe/settings.js'

const OPTIONS = {
  phase: { type: 'string' },
  dir: { type: 'string' },
  ws: { type: 'string' },
  since: { type: 'string' },
  checks: { type: 'string', default: 'core' },
  format: { type: 'string' },
  root: { type: 'string' },
  workspace: { type: 'string' },
  'project-root': { type: 'string' },
  'root-alias': { type: 'string', multiple: true },
  ignore: { type: 'string', multiple: true },
  raw: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const

const FORMATS = { probe: ['text', 'json', 'sarif'], prior: ['text', 'json'], check: ['json'] } as const

export interface Call {
  command: keyof typeof FORMATS
  paths: string[]
  phase: string | undefined
  workstream: string | undefined
  since: string | undefined
  format: 'text' | 'json' | 'sarif'
  folders: { root?: string; workspace?: string; projectRoot?: string }
  settings: Settings
}

export function parseCall(args: string[]): Call | 'help' | 'version' {
  const { values, positionals } = parse(args)
  if (values.help) return 'help'
  if (values.version) return 'version'

  const { command, paths, phase = values.phase } = commandOf(positionals, values.dir)
  if (command !== 'probe' && values.phase !== undefined) throw new InvalidSetting(`${command} takes N, not --phase.`)
  if (phase !== undefined && (paths.length > 0 || values.since !== undefined)) {
    throw new InvalidSetting('A phase cannot be combined with PATH or --since.')
  }
  if ((values.raw ?? values.dir) !== undefined && command !== 'check') {
    throw new InvalidSetting('--raw and --dir belong to "check verify-command-paths".')
  }
  if (values.ws !== undefined && (phase ?? values.dir) === undefined) throw new InvalidSetting('--ws needs a phase.')
  return {
    command,
    paths,
    phase,
    workstream: values.ws,
    since: values.since,
    format: oneOf('--format', values.format ?? FORMATS[command][0], FORMATS[command]),
    folders: { root: values.root, workspace: values.workspace, projectRoot: values['project-root'] },
    settings: {
      checks: oneOf('--checks', values.checks, CHECKS),
      plans: [],
      rootAliases: (values['root-alias'] ?? []).map((prefix) => rootAlias('--root-alias', prefix)),
      ignore: reasonsIn('--ignore', values.ignore ?? []),
    },
  }
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    // Node goes on to advise on positionals that start with a dash, which is rarely what went wrong.
    const [sentence = ''] = (error as Error).message.split(/\.\s/, 1)
    throw new InvalidSetting(`${sentence}. See plan-probe --help.`)
  }
}

function commandOf(words: string[], dir: string | undefined): Pick<Call, 'command' | 'paths'> & { phase?: string } {
  const [command, ...rest] = words
  if (command === 'prior') {
    if (rest.length !== 1) throw new InvalidSetting('Usage: plan-probe prior N')
    return { command, paths: [], phase: rest[0] }
  }
  if (command === 'check') {
    const wellFormed = rest.length === (dir === undefined ? 2 : 1) && rest[0] === 'verify-command-paths'
    if (!wellFormed) throw new InvalidSetting('Usage: plan-probe check verify-command-paths N|--dir DIR [--raw]')
    return { command, paths: dir === undefined ? [] : [dir], phase: rest[1] }
  }
  return { command: 'probe', paths: words }
}
