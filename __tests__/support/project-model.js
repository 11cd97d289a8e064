// A project that two branches work on, as a model and as a real git history.
//
// Each branch has a side of its own: a phase, and some folders. It changes only that side, so no merge has a conflict.
// A plan's one command enters a folder. The model knows whether that folder was there when the plan was executed.
import { execFileSync } from 'node:child_process'
import { checkout, git } from './disk.js'
import { planOf } from './plans.js'

const PHASES = { main: '01', topic: '02' }

/** Side, a number to choose by, and the step's context -> the side after that step. */
export const STEPS = {
  plan: (side, n, { id, folders }) => withPlan(side, n, { id, folder: pick(folders, n) }),
  'plan wrongly': (side, n, { id }) => withPlan(side, n, { id, folder: `nowhere-${id}`, isWrong: true }),
  execute: (side, _, { folders }) => ({
    ...side,
    // An executor goes on in spite of a wrong command. A sound one whose folder has moved stays open.
    live: side.live.map((plan) =>
      plan.isWrong || folders.includes(plan.folder) ? { ...plan, isExecuted: true } : plan,
    ),
  }),
  'make a folder': (side, _, { id }) => ({ ...side, folders: [...side.folders, `made-${id}`] }),
  'move a folder': (side, n, { id }) => ({
    ...side,
    folders: side.folders.with(n % side.folders.length, `moved-${id}`),
  }),
  'add a note': (side) => ({ ...side, live: side.live.map((plan) => ({ ...plan, notes: (plan.notes ?? 0) + 1 })) }),
  renumber: (side) => ({ ...side, live: side.live.toReversed() }),
  archive: (side) => ({ ...side, live: [], milestones: [...side.milestones, side.live] }),
  revert: (side, n, { earlier }) => ({ ...pick(earlier, n), folders: side.folders }),
}
/** After a squash merge these would be in conflict with main, until that is merged in. */
const REWRITES = ['add a note', 'renumber', 'archive', 'revert']

const pick = (items, n) => items[n % items.length]
/** One plan in four goes first, and so renumbers the others. */
const withPlan = (side, n, plan) => ({ ...side, live: n % 4 === 3 ? [plan, ...side.live] : [...side.live, plan] })

export const plansOf = ({ live, milestones }) => [...live, ...milestones.flat()]

function filesOf(sides) {
  const files = {}
  for (const [owner, { folders, live, milestones }] of Object.entries(sides)) {
    for (const folder of folders) files[`${folder}/package.json`] = JSON.stringify({ name: folder })
    const homes = [['phases', live], ...milestones.map((plans, n) => [`milestones/v${n + 1}-phases`, plans])]
    for (const [home, plans] of homes) {
      plans.forEach(({ id, folder, isExecuted, notes = 0 }, index) => {
        const start = `.planning/${home}/${PHASES[owner]}-work/${PHASES[owner]}-0${index + 1}`
        const prose = (kind) =>
          Array.from({ length: 20 + notes }, (_, line) => `${kind} ${id}, line ${line}.\n`).join('')
        files[`${start}-PLAN.md`] = planOf(`cd ${folder}`) + prose('Plan')
        if (isExecuted) files[`${start}-SUMMARY.md`] = prose('Summary')
      })
    }
  }
  return files
}

/**
 * Each step is `{ name, on, n }`. Those of `past` are made on main before the fork. Among `steps`, "merge main" and
 * "squash" may stand too. The repository gets the branches main, topic and merge, and has topic checked out.
 */
export function buildHistory(past, steps) {
  const commits = []
  const commit = (sides, ...parents) => commits[commits.push({ sides, parents, mark: commits.length + 1 }) - 1]
  const start = (folder) => ({ folders: [folder], live: [], milestones: [] })
  const earlier = { main: [start('api')], topic: [start('web')] }
  function take({ name, on, n }, tip) {
    const folders = Object.values(tip.sides).flatMap((side) => side.folders)
    const side = STEPS[name](tip.sides[on], n, { id: commits.length, folders, earlier: earlier[on] })
    earlier[on].push(side)
    return commit({ ...tip.sides, [on]: side }, tip)
  }

  let fork = past.reduce((tip, step) => take(step, tip), commit({ main: earlier.main[0], topic: earlier.topic[0] }))
  const tips = { main: fork, topic: fork }
  const merged = () => ({ main: tips.main.sides.main, topic: tips.topic.sides.topic })
  let isSquashed = false
  for (const step of steps) {
    if (step.name === 'merge main') {
      if (fork !== tips.main) tips.topic = commit(merged(), tips.topic, tips.main)
      fork = tips.main
      isSquashed = false
    } else if (step.name === 'squash') {
      tips.main = commit(merged(), tips.main)
      isSquashed = true
    } else if (!isSquashed || step.on === 'main') tips[step.on] = take(step, tips[step.on])
    else if (!REWRITES.includes(step.name)) tips.topic = take({ ...step, n: 4 * step.n }, tips.topic)
  }
  if (tips.topic === tips.main) tips.topic = commit(merged(), tips.topic)
  const merge = commit(merged(), tips.main, tips.topic)
  const root = write(commits, { ...tips, merge })
  return { root, fork: fork.sides.topic, base: tips.main.sides.topic, head: tips.topic.sides.topic }
}

function write(commits, branches) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const stream = commits.flatMap(({ sides, parents, mark }) => [
    `commit refs/heads/all\nmark :${mark}\ncommitter test <test@example.invalid> ${mark} +0000\n${data('work')}`,
    ...parents.map((parent, index) => `${index === 0 ? 'from' : 'merge'} :${parent.mark}\n`),
    'deleteall\n',
    ...Object.entries(filesOf(sides)).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ])
  const resets = Object.entries(branches).map(([name, { mark }]) => `reset refs/heads/${name}\nfrom :${mark}\n`)
  const root = checkout({})
  git(root, 'init', '-q')
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input: [...stream, ...resets].join('') })
  git(root, 'checkout', '-q', 'topic')
  return root
}
