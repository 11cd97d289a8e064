// `plan-probe init --gsd`: the prompts of GSD's checker and of a planner who revises take skills, and no capability's text.
import { readFileSync } from 'node:fs'
import { isRecord } from '../basics/collections.js'
import { Unreadable } from '../basics/limits.js'
import { child, join, parent } from '../basics/paths.js'
import type { Location } from '../local/location.js'
import { planningHome } from '../local/selection.js'
import { PLANNING } from '../probe/index.js'
import { type Addition, DIFFERS, differsFrom, ifIgnored, parseJson, withTextOf, withValue } from './user-files.js'

/** GSD finds each folder from the project root. The bundler ships each text beside the CLI, as the capability has it. */
const SKILLS = [
  { agent: 'gsd-plan-checker', folder: `${PLANNING}/skills/plan-probe-checker`, source: 'gsd/checker.md' },
  { agent: 'gsd-planner', folder: `${PLANNING}/skills/plan-probe-planner`, source: 'gsd/planner.md' },
]
type Skill = (typeof SKILLS)[number]

const KEY = 'agent_skills'
const NEW_CONFIG = "That file is new. GSD's new-project keeps one that it finds, and then does not save your answers."

export function prepareSkills(location: Location): Addition[] {
  const { planning, home } = planningHome(location)
  const skills = SKILLS.map((skill) => prepareSkill(skill, parent(planning), location))
  return [...skills, prepareList(child(home, 'config.json'), location)]
}

function prepareSkill({ folder, source }: Skill, project: string, location: Location): Addition {
  const file = join(project, `${folder}/SKILL.md`)
  const shipped = readFileSync(new URL(source, import.meta.url), 'utf8')
  return withTextOf(file, location, (text): Addition => {
    if (text === '') return { files: [[file, shipped]], describe: () => `Wrote ${file}.\n` }
    return {
      files: [],
      describe: () => `${file} is already there.${differsFrom(shipped, text) ? ` ${DIFFERS}` : ''}\n`,
    }
  })
}

function prepareList(file: string, location: Location): Addition {
  return withTextOf(file, location, (before): Addition => {
    const text = SKILLS.reduce(withSkill, before)
    const lines = [
      text === before ? `Both skills are already listed in ${file}.` : `Listed both skills under ${KEY} in ${file}.`,
      before === '' && NEW_CONFIG,
      ifIgnored(file, location),
      "GSD's plan checker and planner are told to run plan-probe, for which each teammate needs the capability.",
    ]
    return { files: text === before ? [] : [[file, text]], describe: () => `${lines.filter(Boolean).join('\n')}\n` }
  })
}

function withSkill(text: string, { agent, folder }: Skill): string {
  const isOurs = (entry: unknown): boolean => typeof entry === 'string' && join('.', entry) === folder
  const isListed = (config: string): boolean => [entryOf(agent, config)].flat().some(isOurs)
  if (isListed(text)) return text
  const entry = entryOf(agent, text)
  if (Array.isArray(entry)) return withValue(text, [KEY, agent, -1], folder, isListed)
  return withValue(text, [KEY, agent], entry ? [entry, folder] : [folder], isListed)
}

/** GSD takes a list of folders, or one alone. */
function entryOf(agent: string, text: string): unknown[] | string {
  const wrongShape = new Unreadable(`does not have the shape of a configuration with ${KEY}`)
  const config = parseJson(text)
  if (!isRecord(config)) throw wrongShape
  const { [KEY]: skills = {} } = config
  if (!isRecord(skills)) throw wrongShape
  const entry = skills[agent] ?? ''
  if (typeof entry !== 'string' && !Array.isArray(entry)) throw wrongShape
  return entry
}
