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
  gsd: { type: 'boolean' },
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
  /** `init` gives GSD's checker and planner a skill each. */
  listsSkills: boolean
  /** Planning is over, so a plan that is not written yet excuses nothing. */
  isGate: boolean
  /** The warnings of executed plans are only counted in the text. */
  foldsExecuted: boolean
  isDebug: boolean
}

type Values = ReturnType<typeof parse>['values']

/** The options, with the command and what it is given. */
interface Call extends Values, Pick<Invocation, 'command' | 'operands'> {
  /** From `--phase`, or from the command's own operand. */
  namedPhase: string | undefined
  hasChange: boolean
}

export function parseInvocation(args: string[]): Invocation | 'help' | 'version' {
  const { values, positionals } = parse(args)
  if (values.help) return 'help'
  if (values.version) return 'version'

  const { command, operands, phase = values.phase } = commandOf(positionals, values.dir)
  const hasChange = values.since !== undefined || values.staged === true
  const call = { ...values, command, operands, namedPhase: phase, hasChange }
  const conflict = CONFLICTS.find(({ applies }) => applies(call))
  if (conflict) throw new InvalidSetting(conflict.message.replace('COMMAND', command))
  const overrides = overridesIn(values)
  if (command !== 'init') demandFittingScope(overrides, hasChange, '--since or --staged')
  return invocationOf(call, overrides)
}

/** The first that applies is told. */
const CONFLICTS: { message: string; applies: (call: Call) => unknown }[] = [
  {
    message: 'COMMAND does not take --phase, --since or --staged.',
    applies: ({ command, phase, hasChange }) =>
      command !== 'probe' && command !== 'gsd-step' && (phase !== undefined || hasChange),
  },
  {
    message: 'Usage: plan-probe gsd-step --phase N',
    applies: ({ command, namedPhase }) => command === 'gsd-step' && namedPhase === undefined,
  },
  {
    message: 'A phase cannot be combined with PATH, --since or --staged.',
    applies: ({ namedPhase, operands, hasChange }) => namedPhase !== undefined && (operands.length > 0 || hasChange),
  },
  {
    message: '--since cannot be combined with --staged.',
    applies: ({ since, staged }) => since !== undefined && staged,
  },
  {
    message: '--raw and --dir belong to "check verify-command-paths".',
    applies: ({ command, dir, raw }) => command !== 'check' && (dir !== undefined || (raw && command !== 'gsd-step')),
  },
  { message: '--hook belongs to "init".', applies: ({ command, hook }) => command !== 'init' && hook },
  { message: '--gsd belongs to "init".', applies: ({ command, gsd }) => command !== 'init' && gsd },
  { message: '--agent belongs to "init --hook".', applies: ({ agent, hook }) => agent && !hook },
  {
    message: '--draft and --gate take plans or folders, and no change, phase or command.',
    applies: (call) =>
      (call.draft ?? call.gate) &&
      (call.command !== 'probe' || call.operands.length === 0 || call.hasChange || call['if-plan']),
  },
  {
    message: '--executed and --if-plan belong to a run that lists findings.',
    applies: (call) => call.command !== 'probe' && (call.executed ?? call['if-plan']),
  },
  {
    message: '--if-plan takes file names, and no change or phase.',
    applies: (call) => call['if-plan'] && (call.hasChange || call.namedPhase !== undefined),
  },
  {
    message: '--ws needs a phase.',
    applies: ({ ws, namedPhase, dir }) => ws !== undefined && (namedPhase ?? dir) === undefined,
  },
]

function invocationOf(call: Call, overrides: Given): Invocation {
  const { command, operands, namedPhase: phase, 'if-plan': ifPlan, format = FORMATS[command][0] } = call
  const isStep = command === 'gsd-step'
  const isWholeRepository = operands.length === 0 && phase === undefined && !call.hasChange
  return {
    command,
    cwd: process.cwd(),
    operands,
    phase,
    workstream: call.ws,
    since: call.since,
    staged: call.staged,
    // pre-commit sets these for `--from-ref` and for a push, where nothing is staged.
    range: { from: process.env.PRE_COMMIT_FROM_REF, to: process.env.PRE_COMMIT_TO_REF },
    ifPlan,
    isDraft: call.draft ?? call.gate ?? isStep,
    isGate: call.gate ?? isStep,
    isDebug: call.debug === true,
    agents: call.hook ? agentsNamed(call.agent) : [],
    listsSkills: call.gsd === true,
    foldsExecuted: !call.executed && (ifPlan ?? isWholeRepository),
    format: oneOf({ where: '--format', value: format }, FORMATS[command]),
    folders: { root: call.root, workspace: call.workspace },
    rootOption: '--root',
    overrides,
  }
}

function agentsNamed(names = ['claude']): Agent[] {
  return names.map((value) => AGENTS[oneOf({ where: '--agent', value }, AGENT_NAMES)])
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
      if (rest.length > 0) throw usage('init [--gsd] [--hook [--agent NAME]...]')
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
