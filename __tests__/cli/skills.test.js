// `plan-probe init --gsd`.
import { cpSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BARE_ENV, CLI, checkout, cli, git, run, scratch, writeFiles } from '../support/disk.js'

const CONFIG = '.planning/config.json'
const [CHECKER, PLANNER] = ['checker', 'planner'].map((role) => `.planning/skills/plan-probe-${role}`)
const BOTH = { 'gsd-plan-checker': [CHECKER], 'gsd-planner': [PLANNER] }
const read = (root, file = CONFIG) => readFileSync(join(root, file), 'utf8')
const init = (cwd) => cli(cwd, 'init', '--gsd')

describe.concurrent('init --gsd', () => {
  test("needs only the capability's folder, and gives each agent the capability's text", async () => {
    const [root, capability] = [checkout({}), scratch()]
    cpSync(dirname(CLI), capability, { recursive: true })
    await run(process.execPath, [join(capability, 'index.js'), 'init', '--gsd'], { cwd: root, env: BARE_ENV })
    const { contributions } = JSON.parse(read(capability, 'capability.json'))
    const texts = Object.fromEntries(contributions.map(({ into, fragment }) => [into, fragment.inline]))
    expect({ checker: read(root, `${CHECKER}/SKILL.md`), planner: read(root, `${PLANNER}/SKILL.md`) }).toEqual(texts)
    expect(JSON.parse(read(root))).toEqual({ agent_skills: BOTH })
  })

  test.each([
    [['ours'], ['ours', PLANNER]],
    ['ours', ['ours', PLANNER]],
    [null, [PLANNER]],
    [[`./${PLANNER}/`], [`./${PLANNER}/`]],
    [PLANNER, PLANNER],
  ])("lists a skill once beside the planner's %j, and keeps all other text", async (before, after) => {
    const saved = (skills) =>
      JSON.stringify({ mode: 'yolo', agent_skills: skills }, null, '\t').replaceAll('\n', '\r\n')
    const root = checkout({ [CONFIG]: saved({ 'gsd-planner': before }) })
    expect([(await init(root)).exit, (await init(root)).exit]).toEqual([0, 0])
    expect(read(root)).toBe(saved({ 'gsd-planner': after, 'gsd-plan-checker': [CHECKER] }))
  })

  test('leaves an edited skill alone, and says so', async () => {
    const root = checkout({ [`${CHECKER}/SKILL.md`]: 'Ours.' })
    expect((await init(root)).stdout).toMatch(/checker.SKILL.md is already there. It is not the one/)
    expect(read(root, `${CHECKER}/SKILL.md`)).toBe('Ours.')
  })

  test.each([
    ['{ "a": ', 'is not valid JSON'],
    ['[]', 'does not have the shape'],
    ['{ "agent_skills": [] }', 'does not have the shape'],
    ['{ "agent_skills": { "gsd-planner": 1 } }', 'does not have the shape'],
    ['{ "agent_skills": {}, "agent_skills": {} }', 'has the key "agent_skills"'],
  ])('writes nothing beside the configuration %s', async (config, why) => {
    const root = checkout({ [CONFIG]: config })
    expect(await init(root)).toMatchObject({ exit: 2, stderr: expect.stringContaining(`${CONFIG} ${why}`) })
    expect([readdirSync(root), readdirSync(join(root, '.planning')), read(root)]).toEqual([
      ['.planning'],
      ['config.json'],
      config,
    ])
  })

  test('writes nothing into a submodule that is not checked out', async () => {
    const root = checkout({ '.planning/': '', '.gitmodules': '[submodule "p"]\n\tpath = .planning\n' })
    expect([(await init(root)).exit, readdirSync(join(root, '.planning'))]).toEqual([2, []])
  })

  test("takes the nearest .planning, and GSD_PROJECT's configuration in it", async () => {
    const root = checkout({ [CONFIG]: {}, 'web/.planning/shop/phases/': '' })
    git(root, 'init', '-q')
    const cwd = writeFiles(join(root, 'web/src'), {})
    await run(process.execPath, [CLI, 'init', '--gsd'], { cwd, env: { ...BARE_ENV, GSD_PROJECT: 'shop' } })
    expect([read(root), JSON.parse(read(root, 'web/.planning/shop/config.json'))]).toEqual([
      '{}',
      { agent_skills: BOTH },
    ])
    expect(read(root, `web/${PLANNER}/SKILL.md`)).toContain('--draft')
  })
})
