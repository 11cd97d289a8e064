import { expect, test } from 'vitest'
import { probeDrafts } from '../../src/probe/drafts.ts'
import { repoOf } from '../support/memory.js'
import { plan, planPath, repo, task } from '../support/plans.js'

const DRAFT = planPath('02', '03')
const quick = (id) => `.planning/quick/${id}-fix/${id}-PLAN.md`
const commands = ['cd fresh', 'npm run fresh', 'cat fresh.txt', '! grep a fresh.txt', 'npx vitest -x']
const written = {
  [planPath('01', '04')]: '',
  [planPath('02', '01')]: '',
  [planPath('02', '05')]: plan('', 'depends_on: [02-02]'),
  '.planning/milestones/v1-phases/09-old/09-01-PLAN.md': '',
  [quick('260101-abc')]: '',
}

test.each([
  [DRAFT, '[]', false],
  [DRAFT, 'none', false],
  [DRAFT, '["02-01", 1]', false],
  [DRAFT, '[01-04, 09-01]', false],
  [DRAFT, '[phase-1, 01-work]', false],
  [DRAFT, '[02-01, 02-02]', true],
  [DRAFT, '[4]', true],
  [DRAFT, '[01-05]', true],
  [DRAFT, '[02-05]', true],
  [quick('260102-def'), '[260101-abc]', false],
  [quick('260102-def'), '[260101-xyz]', true],
])('%s with depends_on: %s waits for a plan that is not written: %s', async (file, needs, waits) => {
  const text = plan(commands.map((command) => task(command)).join(''), `depends_on: ${needs}`)
  const report = await probeDrafts(
    repoOf({ ...repo, ...written, [file]: text }, { checks: 'extended' }),
    [file],
    () => undefined,
  )
  expect(report.commands.flatMap(({ reason }) => reason ?? [])).toEqual([
    ...(waits ? [] : ['missing_dir', 'script_missing', 'path_missing', 'checks_nothing']),
    'invalid_arguments',
  ])
})
