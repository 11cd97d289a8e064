// `plan-probe init`: the one command that writes.
import { existsSync, realpathSync } from 'node:fs'
import { join, relative } from 'node:path'
import { MAX_QUOTED, clip } from '../basics/text.js'
import { remoteUrls } from '../checkout/git.js'
import { overlay } from '../checkout/overlay.js'
import { toPosix } from '../checkout/system-paths.js'
import { WriteError, writeAll } from '../checkout/write-whole.js'
import type { Location } from '../local/location.js'
import {
  type Alias,
  type Level,
  REASONS,
  REASON_NAMES,
  type Reason,
  type Report,
  SETTINGS_FILE,
  type Settings,
  Tree,
  describeProblem,
  findAliases,
  isSettingsFile,
  openRepo,
  probe,
  settingsFileIn,
} from '../probe/index.js'
import { count, headline, settingsNotes, skippedPlans, tallyOf } from '../render/digest.js'
import { logLine, printable } from '../render/escape.js'
import { findingsIn } from '../render/findings.js'
import { type Given, InvalidSetting } from '../settings/entry.js'
import { loadSettings } from '../settings/load.js'
import { SETTINGS } from '../settings/table.js'
import { prepareHook } from './install-hook.js'
import { prepareSkills } from './install-skills.js'
import type { Invocation } from './invocation.js'

const PATHS_SHOWN = 3

/** Returns what to tell the user. */
export function init(location: Location, { overrides, agents, listsSkills }: Invocation): string {
  const { tree } = location.repo
  const existing = settingsFileIn(tree) ?? tree.disk.leftOut().find(isSettingsFile)
  if (existing !== undefined && ((agents.length === 0 && !listsSkills) || overrides.size > 0)) {
    throw new InvalidSetting(
      `${existing} is already there, and init overwrites nothing. Edit it, or delete it to start anew.`,
    )
  }
  const hooks = agents.map((agent) => prepareHook(agent, location))
  const skills = listsSkills ? prepareSkills(location) : []
  const settings = existing === undefined ? prepareSettings(location, overrides) : undefined

  const files = new Map([...hooks, ...skills].flatMap((addition) => addition.files))
  if (settings) files.set(SETTINGS_FILE, settings.text)
  write(location.root, files)

  const ofSettings = settings?.message ?? `${existing ?? ''} is already there, and was left as it is.\n`
  const ofSkills = skills.map((skill) => skill.describe()).join('')
  const ofOthers = [...hooks.map((hook) => hook.describe()), ofSkills].filter(Boolean).join('\n')
  const invitation = '`plan-probe init --hook` also tells your agent of these findings while it writes a plan.\n'
  return `${ofSettings}\n${ofOthers || invitation}`
}

/** A file that is a link is written where the link leads. */
function write(root: string, files: ReadonlyMap<string, string>): void {
  const real = realpathSync(root)
  const placeOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path)
  try {
    writeAll(new Map(Array.from(files, ([file, text]) => [placeOf(join(real, file)), text])))
  } catch (error) {
    if (!(error instanceof WriteError)) throw error
    const file = toPosix(relative(real, error.file))
    throw new InvalidSetting(`${file} could not be written: ${error.message}. Nothing was changed.`)
  }
}

/** The file's text, and what to tell the user of it. Settings that are given as flags go into the file. */
function prepareSettings({ root, repo }: Location, overrides: Given): { text: string; message: string } {
  const { tree, settings: before } = repo

  const aliases = overrides.has(SETTINGS.rootAliases.key) ? [] : findAliases(repo, remoteUrls(root))
  const checks = overrides.has(SETTINGS.checks.key) ? before.checks : 'extended'
  const scope = overrides.has(SETTINGS.scope.key) ? before.scope : 'new'
  const chosen = fileOf({ ...before, checks, scope }, aliases, overrides)
  const [was, is] = [probe(repo), probe(openRepo(tree, readDraft(chosen, tree)))]
  const text = overrides.has(SETTINGS.severity.key) ? chosen : `${chosen}\n${stricterChoices(is)}`
  readDraft(text, tree)

  const shown = text.replace(/^.+/gm, (line) => `    ${logLine(line)}`)
  const message = `Wrote ${SETTINGS_FILE}:

${shown}
${effectOf(was, is)}

Commit the file: the Action and the CLI both read it.
`
  return { text, message }
}

/** Commented out, so that a team sees each choice and what it would cost. */
function stricterChoices(report: Report): string {
  const findings = findingsIn(report).filter(({ finding }) => finding.suppressed === undefined)
  const offer = (reason: Reason, level: Level): string => {
    const today = findings.filter(({ finding }) => finding.reason === reason)
    return `#   ${reason}: ${level} # ${count(today.length, 'finding')} in your plans today\n`
  }
  return [
    '# These findings are proved too, but only warn, and the last is off. Uncomment the key and those to raise.\n',
    '# severity:\n',
    ...REASON_NAMES.filter((reason) => REASONS[reason].isProved).map((reason) => offer(reason, 'blocker')),
    offer('failure_hidden', 'warning'),
  ].join('')
}

function effectOf(was: Report, is: Report): string {
  if (is.counts.total === 0) return logLine(['There is no command to check yet.', ...whyNoCommand(is)].join(' '))
  const result = (report: Report): string =>
    `${tallyOf(report).checked} of ${count(report.counts.total, 'command')} checked; ${headline(report)}`
  return `Before: ${result(was)}\nNow:    ${result(is)}\n\n\`plan-probe\` lists the findings.`
}

function whyNoCommand(report: Report): string[] {
  const { plans, problems } = report
  const read = tallyOf(report).plans
  const whys = [
    plans.length === 0 && 'No plan was found.',
    read > 0 && `No <automated> command is in the ${count(read, 'plan')} that could be read.`,
    read < plans.length && `${skippedPlans(report)}.`,
    plans.some(({ skipped }) => skipped === 'archived') && 'An archived plan is only checked when you name it.',
  ]
  return [
    ...whys.filter((why) => why !== false),
    ...settingsNotes(report),
    ...problems.slice(0, 1).map(describeProblem),
  ]
}

/** Reads the text as the next run will, so that a file which that run would refuse is never written. */
function readDraft(text: string, { disk }: Tree): Settings {
  const draft = new Map([[SETTINGS_FILE, { kind: 'file' as const, content: () => Buffer.from(text) }]])
  try {
    return loadSettings(new Tree(overlay(disk, draft)), new Map())
  } catch (error) {
    throw new InvalidSetting(`Nothing was written, since the file would not be valid: ${(error as Error).message}`)
  }
}

function fileOf(settings: Settings, aliases: Alias[], overrides: Given): string {
  const given = Object.entries(SETTINGS).filter(
    ([name, { key }]) => overrides.has(key) && name !== 'checks' && name !== 'scope',
  )
  const lines = [
    '# Settings for plan-probe, in the Action and the CLI alike.',
    `checks: ${settings.checks}`,
    `scope: ${settings.scope}`,
    ...given.map(([name, { key }]) => `${key}: ${JSON.stringify(settings[name as keyof Settings])}`),
    ...(aliases.length > 0 ? ["# Prefixes of authors' paths that mean the repository root.", 'root-aliases:'] : []),
    ...aliases.map((alias) => `  # ${printable(evidenceFor(alias))}\n  - ${JSON.stringify(alias.prefix)}`),
  ]
  return `${lines.join('\n')}\n`
}

function evidenceFor({ commands, found, isNamesake }: Alias): string {
  const more = found.length > PATHS_SHOWN ? ` and ${found.length - PATHS_SHOWN} more` : ''
  const paths = clip(`Found in the checkout: ${found.slice(0, PATHS_SHOWN).join(', ')}${more}`, MAX_QUOTED)
  const other = isNamesake ? "It ends in the repository's name, and nothing below it is missing" : 'It is this checkout'
  return `Used by ${count(commands, 'command')}. ${found.length > 0 ? paths : other}.`
}
