import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { stringsOf } from '../basics/collections.js'
import type { RunOptions } from '../local/location.js'
import { demandFittingScope } from '../local/report.js'
import { type Entry, type Given, InvalidSetting, oneOf } from '../settings/entry.js'
import { DECLARATIONS } from '../settings/table.js'
import { AGENTS, type Agent } from './agents.js'

const OPTIONS = {
  phase: { type: 'string' },
  dir: { type: 'string' },
  ws: { type: 'string' },
  since: { type: 'string' },
  staged: { type: 'boolean' },
  format: { type: 'string' },
  root: { type: 'string' },
  workspace: { type: 'string' },
  hook: { type: 'boolean' },
  agent: { type: 'string', multiple: true },
  draft: { type: 'boolean' },
  gate: { type: 'boolean' },
  executed: { type: 'boolean' },
  'if-plan': { type: 'boolean' },
  raw: { type: 'boolean' },
  debug: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const

const AGENT_NAMES = Object.keys(AGENTS) as (keyof typeof AGENTS)[]

const FORMATS = {
  probe: ['text', 'json', 'sarif'],
  prior: ['text', 'json'],
  check: ['json'],
  'gsd-step': ['text'],
  init: ['text'],
  explain: ['text'],
} as const

export interface Invocation extends RunOptions {
  command: keyof typeof FORMATS
  format: 'text' | 'json' | 'sarif'
  /** The agents whose hook `init` installs. */
  agents: Agent[]
  /** Planning is over, so a plan that is not written yet excuses nothing. */
  isGate: boolean
  /** The warnings of executed plans are only counted in the text. */
  foldsExecuted: boolean
}

export function parseInvocation(args: string[]): Invocation | 'help' | 'version' {
  const { values, positionals } = parse(args)
  if (values.help) return 'help'
  if (values.version) return 'version'

  const { command, operands, phase = values.phase } = commandOf(positionals, values.dir)
  const { since, staged, 'if-plan': ifPlan, ws: workstream, format = FORMATS[command][0] } = values
  const overrides = overridesIn(values)
  const isStep = command === 'gsd-step'
  const isDraft = values.draft ?? values.gate
  const agents = (values.agent ?? ['claude']).map((value) => oneOf({ where: '--agent', value }, AGENT_NAMES))
  const hasChange = since !== undefined || staged === true

  const conflicts = {
    [`${command} does not take --phase, --since or --staged.`]:
      command !== 'probe' && !isStep && (values.phase !== undefined || hasChange),
    'Usage: plan-probe gsd-step --phase N': isStep && phase === undefined,
    'A phase cannot be combined with PATH, --since or --staged.':
      phase !== undefined && (operands.length > 0 || hasChange),
    '--since cannot be combined with --staged.': since !== undefined && staged,
    '--raw and --dir belong to "check verify-command-paths".':
      command !== 'check' && (values.dir !== undefined || (values.raw && !isStep)),
    '--hook belongs to "init".': command !== 'init' && values.hook,
    '--agent belongs to "init --hook".': values.agent && !values.hook,
    '--draft and --gate take plans or folders, and no change, phase or command.':
      isDraft && (command !== 'probe' || operands.length === 0 || hasChange || ifPlan),
    '--executed and --if-plan belong to a run that lists findings.': command !== 'probe' && (values.executed ?? ifPlan),
    '--if-plan takes file names, and no change or phase.': ifPlan && (hasChange || phase !== undefined),
    '--ws needs a phase.': workstream !== undefined && (phase ?? values.dir) === undefined,
  }
  for (const [message, applies] of Object.entries(conflicts)) if (applies) throw new InvalidSetting(message)
  if (command !== 'init') demandFittingScope(overrides, hasChange, '--since or --staged')

  return {
    command,
    cwd: process.cwd(),
    operands,
    phase,
    workstream,
    since,
    staged,
    // pre-commit sets these for `--from-ref` and for a push, where nothing is staged.
    range: { from: process.env.PRE_COMMIT_FROM_REF, to: process.env.PRE_COMMIT_TO_REF },
    ifPlan,
    isDraft: isDraft ?? isStep,
    isGate: values.gate ?? isStep,
    agents: values.hook ? agents.map((name) => AGENTS[name]) : [],
    foldsExecuted: !values.executed && (ifPlan ?? (operands.length === 0 && phase === undefined && !hasChange)),
    format: oneOf({ where: '--format', value: format }, FORMATS[command]),
    folders: { root: values.root, workspace: values.workspace },
    rootOption: '--root',
    overrides,
  }
}

/** The hook takes the flags for settings, and `--workspace`. A path starts at the root, since an agent moves about. */
export function parseHookFlags(args: string[], root: string): RunOptions {
  const { values, positionals } = parse(args)
  const isAllowed = (name: string): boolean => name === 'workspace' || name === 'debug' || !(name in OPTIONS)
  if (positionals.length > 0 || !Object.keys(values).every(isAllowed)) {
    throw new InvalidSetting('hook takes only --workspace, --debug and the flags for settings.')
  }
  const folders = { root, workspace: resolve(root, values.workspace ?? '.') }
  return { cwd: root, operands: [], isDraft: true, folders, rootOption: 'The root', overrides: overridesIn(values) }
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  const settings = DECLARATIONS.map(
    ({ flag: [name], shape }) => [name, { type: 'string', multiple: shape !== 'one' }] as const,
  )
  try {
    return parseArgs({ args, options: { ...Object.fromEntries(settings), ...OPTIONS }, allowPositionals: true })
  } catch (error) {
    // Node goes on to advise on positionals that start with a dash, which is rarely what went wrong.
    const [sentence = ''] = (error as Error).message.split(/\.\s/, 1)
    throw new InvalidSetting(`${sentence}. See plan-probe --help.`)
  }
}

function overridesIn(values: Record<string, unknown>): Given {
  const given = DECLARATIONS.filter(({ flag: [name] }) => name in values)
  const entriesOf = (name: string): Entry[] =>
    stringsOf([values[name]].flat()).map((value) => ({ where: `--${name}`, value }))
  return new Map(given.map(({ key, flag: [name] }) => [key, entriesOf(name)]))
}

function commandOf(
  words: string[],
  dir: string | undefined,
): Pick<Invocation, 'command' | 'operands'> & { phase?: string } {
  const [command, ...rest] = words
  const usage = (text: string): InvalidSetting => new InvalidSetting(`Usage: plan-probe ${text}`)
  switch (command) {
    case 'init':
      if (rest.length > 0) throw usage('init [--hook [--agent NAME]...]')
      return { command, operands: [] }
    case 'gsd-step':
      return { command, operands: rest }
    case 'hook':
      throw usage('hook [FLAG...], with an event on standard input')
    case 'explain':
      if (rest.length > 1) throw usage('explain [REASON]')
      return { command, operands: rest }
    case 'prior':
      if (rest.length !== 1) throw usage('prior N')
      return { command, operands: [], phase: rest[0] }
    case 'check':
      if (rest[0] !== 'verify-command-paths' || rest.length !== (dir === undefined ? 2 : 1)) {
        throw usage('check verify-command-paths N|--dir DIR [--raw]')
      }
      return { command, operands: dir === undefined ? [] : [dir], phase: rest[1] }
    default:
      return { command: 'probe', operands: words }
  }
}
