// A plan's state, the summary that shows it, and what its declarations are worth by state and by order.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { pairSummaries } from '../../src/probe/plan/summaries.ts'
import { memoryDisk, probeFiles, repoOf, verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, summaryOf, task } from '../support/plans.js'

const saying = (status) => `---\nstatus: ${status}\n---\n`
const verificationOf = (file) => file.replace(/[^/]+$/, 'VERIFICATION.md')
const makes = (frontmatter) => plan(task('true', 'fresh/a.ts'), frontmatter)
const UNREADABLE = link('/elsewhere')

/** The files that put a plan which declares `fresh` into each state. */
const STATES = {
  open: (file, head) => ({ [file]: makes(head) }),
  'left-over': (file, head) => ({ [file]: makes(head), [verificationOf(file)]: saying('passed') }),
  unfinished: (file, head) => ({ [file]: makes(head), [summaryOf(file)]: saying('paused') }),
  done: (file, head) => ({ [file]: makes(head), [summaryOf(file)]: saying('complete') }),
  superseded: (file, head) => ({ [file]: makes(`${head}\nstatus: superseded`) }),
  unreadable: (file) => ({ [file]: UNREADABLE }),
}

describe('a folder that another plan declares', () => {
  const USER = planPath('05', '05')
  const QUICK = '.planning/quick/260101-abc-api/260101-abc-PLAN.md'
  /** The other plan, its wave, and the user's `depends_on`. The user is in wave 2. */
  const ORDERS = {
    'an earlier wave': [planPath('05', '01'), 1],
    'the same wave': [planPath('05', '01'), 2],
    'a later wave': [planPath('05', '09'), 3],
    'an earlier phase': [planPath('04'), 1],
    'an earlier phase, depended on': [planPath('04'), 1, '04-01'],
    'a later phase': [planPath('06'), 1],
    'a later phase, depended on': [planPath('06'), 1, '06-01'],
    'a quick task': [QUICK, 1],
    'a quick task, depended on': [QUICK, 1, '260101-abc'],
  }
  const ANSWERS = {
    promised: ['pending_creation'],
    doubtful: ['maybe_created', /may not run first|may never run/],
    lapsed: ['missing_dir', /so it will not create it/],
    late: ['missing_dir', /does not run before this command/],
    undeclared: ['missing_dir', /No earlier task or plan declares it/],
    unread: ['missing_dir', /could not be read/],
  }
  // An unreadable plan has no wave, so its name gives its order.
  const TABLE = `
                                  | open       | left-over  | unfinished | done       | superseded | unreadable
    an earlier wave               | promised   | promised   | promised   | lapsed     | lapsed     | unread
    the same wave                 | doubtful   | doubtful   | doubtful   | lapsed     | lapsed     | unread
    a later wave                  | late       | late       | late       | lapsed     | lapsed     | undeclared
    an earlier phase              | promised   | doubtful   | promised   | lapsed     | lapsed     | unread
    an earlier phase, depended on | promised   | promised   | promised   | lapsed     | lapsed     | unread
    a later phase                 | late       | late       | late       | lapsed     | lapsed     | undeclared
    a later phase, depended on    | promised   | promised   | promised   | lapsed     | lapsed     | unread
    a quick task                  | undeclared | undeclared | undeclared | undeclared | undeclared | undeclared
    a quick task, depended on     | promised   | promised   | promised   | lapsed     | lapsed     | unread`
  const [[, ...states], ...rows] = TABLE.split('\n')
    .slice(1)
    .map((line) => line.split('|').map((cell) => cell.trim()))
  const cells = rows.flatMap(([order, ...answers]) => answers.map((answer, index) => [order, states[index], answer]))

  function probeWith(order, state) {
    const [other, wave, id = ''] = ORDERS[order]
    const files = {
      ...STATES[state](other, `wave: ${wave}`),
      [USER]: plan(task('cd fresh'), `wave: 2\ndepends_on: [${id}]`),
    }
    expect(repoOf(files).states.of(other).name).toBe(state)
    return { other, ...probeFiles(files, { only: [USER] }) }
  }

  test.each(cells)('in %s and %s, is %s', (order, state, answer) => {
    const { other, commands, problems } = probeWith(order, state)
    const [verdict, message] = ANSWERS[answer]
    expect(commands.map(verdictOf)).toEqual([verdict])
    expect(problems.map(({ file }) => file)).toEqual(answer === 'unread' ? [other] : [])
    if (!message) return
    const [finding] = commands[0].findings
    expect(finding.message).toMatch(message)
    expect(finding.related?.[0].file).toBe(answer === 'undeclared' ? undefined : other)
  })

  test.each([
    ['done', '04-01-SUMMARY.md'],
    ['left-over', 'VERIFICATION.md'],
  ])('names the file that shows the plan to be %s', (state, name) => {
    const [{ message, related }] = probeWith('an earlier phase', state).commands[0].findings
    expect(message).toMatch(new RegExp(`04-01-PLAN.md.*${name}`))
    expect(related[1]).toMatchObject({ file: `.planning/phases/04-work/${name}`, line: 2 })
  })

  test.each([
    [planPath('01'), '02-work', planPath('02'), 'pending_creation'],
    [planPath('01'), 'quick-7', '.planning/quick/7-api/7-PLAN.md', 'pending_creation'],
    [planPath('01'), '7-api', '.planning/quick/7-api/7-PLAN.md', 'pending_creation'],
    [planPath('01'), '07-01', '.planning/quick/7-api/7-PLAN.md', 'missing_dir'],
    [QUICK, '02-01', planPath('02'), 'pending_creation'],
    [QUICK, '02-02', planPath('02'), 'missing_dir'],
    ['.planning/workstreams/a/phases/01-x/01-01-PLAN.md', '260101-abc', QUICK, 'pending_creation'],
  ])('is found from %s through %j in %s: %s', (user, id, maker, verdict) => {
    const files = { [maker]: makes(), [user]: plan(task('cd fresh'), `depends_on: ["${id}"]`) }
    expect(probeFiles(files, { only: [user] }).commands.map(verdictOf)).toEqual([verdict])
  })

  test('is promised through a done plan of another phase', () => {
    const between = { [planPath('04')]: plan('', 'depends_on: [260101-abc]'), [summaryOf(planPath('04'))]: '' }
    const files = { ...between, [QUICK]: makes(), [USER]: plan(task('cd fresh'), 'depends_on: [04-01]') }
    expect(probeFiles(files, { only: [USER] }).status).toBe('pending_creation')
  })

  test('is no prior command if its plan was left over', () => {
    const files = { ...STATES['left-over'](PLAN), [planPath('02')]: planOf('cd fresh', 'cd .'), [USER]: '' }
    const [{ prior_verify_commands: prior }] = probeFiles(files, { only: [USER] }).phases
    expect(prior.map(({ command }) => command)).toEqual(['cd .'])
  })
})

test.each([
  ['cd .', false],
  ['cd fresh', true],
])('for %j, a done plan is read: %s', (command, isRead) => {
  const [done, user] = [PLAN, planPath('01', '02')]
  const disk = memoryDisk({ ...STATES.done(done), 'package.json': {}, [user]: planOf(command, 'cat package.json') })
  probeFiles({}, { disk, only: [user], checks: 'extended' })
  expect(disk.touched.includes(`/ws/repo/${done}`)).toBe(isRead)
})

test.each([
  ['Done.', 'done'],
  [saying(''), 'done'],
  [saying('"Completed" # at last'), 'done'],
  [saying('complete, but for task 3'), 'unfinished'],
  [saying('✅'), 'unfinished'],
  [saying('in_progress'), 'unfinished'],
  [saying('blocked-on-review'), 'unfinished'],
  [UNREADABLE, 'unfinished'],
  [saying('BLOCKED'), 'open'],
  [saying('superseded'), 'superseded'],
  [saying('Skipped'), 'superseded'],
])('with the summary %j, a plan is %s', (summary, name) => {
  expect(repoOf({ [PLAN]: '', [summaryOf(PLAN)]: summary }).states.of(PLAN).name).toBe(name)
})

describe('a summary', () => {
  test.each([
    ['05.01-login-PLAN.md', '05.01-login-SUMMARY.md', 'done'],
    ['05.01-login-PLAN.md', '05.01-SUMMARY.md', 'unfinished'],
    ['260504-jbu-PLAN.md', '260504-jbu-01-SUMMARY.md', 'unfinished'],
    ['260504-jbu-PLAN.md', 'summary.md', 'unfinished'],
    ['PLAN.md', '260504-jbu-SUMMARY.md', 'unfinished'],
    ['01-02-cart-PLAN.md', '1-2-SUMMARY.md', 'unfinished'],
    ['16-01-PLAN.md 16-02-PLAN.md', '16-SUMMARY.md', 'unfinished unfinished'],
    ['01-01-PLAN.md 01-01-api-PLAN.md', '01-01-SUMMARY.md', 'done open'],
    ['01-01-PLAN.md', '01-12-ADDENDUM-SUMMARY.md', 'open'],
    ['01-10-PLAN.md', '01-1-SUMMARY.md', 'open'],
    ['01-01-PLAN.md', '01-01-SUMMARY.txt', 'open'],
  ])('beside %s, %s makes them %s', (plans, summaries, names) => {
    const { states } = repoOf(Object.fromEntries(`${plans} ${summaries}`.split(' ').map((name) => [`p/${name}`, ''])))
    expect(
      plans
        .split(' ')
        .map((name) => states.of(`p/${name}`).name)
        .join(' '),
    ).toBe(names)
  })

  test.each([
    ['SUMMARY.md', 'open'],
    ['01-SUMMARY.md', 'open'],
    ['01-01-SUMMARY.md', 'unfinished'],
    ['01-01-gaps-SUMMARY.md', 'done'],
  ])('named %s makes a plan that closes a gap %s', (summary, name) => {
    const file = '.planning/phases/01-work/01-01-gaps-PLAN.md'
    const files = { [file]: plan('', 'gap_closure: true'), [`.planning/phases/01-work/${summary}`]: '' }
    expect(repoOf(files).states.of(file).name).toBe(name)
  })

  test('goes to its exact plan, or else to each plan without one where one name begins the other', () => {
    const stems = fc.uniqueArray(
      fc
        .array(fc.constantFrom('1', '2', 'a'), { maxLength: 3 })
        .map((parts) => parts.map((part) => `${part}-`).join('')),
      { maxLength: 5 },
    )
    const fit = (a, b) => a.startsWith(b) || b.startsWith(a)
    fc.assert(
      fc.property(stems, stems, (plans, summaries) => {
        const pairings = pairSummaries(
          plans.map((stem) => `${stem}PLAN.md`),
          summaries.map((stem) => `${stem}SUMMARY.md`),
          'phase',
        )
        const [alone, left] = [
          plans.filter((stem) => !summaries.includes(stem)),
          summaries.filter((stem) => !plans.includes(stem)),
        ]
        for (const stem of plans) {
          const pairing = pairings.get(`${stem}PLAN.md`)
          const allowed = alone.includes(stem) ? left.filter((other) => fit(stem, other)) : [stem]
          const given = pairing?.summaries[0].replace('SUMMARY.md', '')
          expect(allowed.length > 0 ? allowed : [undefined]).toContain(given)
          if (pairing) expect(pairing.fit === 'own').toBe(given === stem)
        }
      }),
      { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) },
    )
  })
})

test('among any number of plans, a folder is promised, doubtful or missing as each pair of them says', () => {
  const PLACES = ['01', '02', '03', 'X'].flatMap((phase) => ['01', '02', '03'].map((number) => ({ phase, number })))
  const traits = fc.record({
    wave: fc.constantFrom(1, 2, 3, undefined),
    declares: fc.constantFrom(true, false, false),
    needs: fc.constantFrom(...PLACES.slice(0, 9), ...Array(20).fill(undefined)),
  })
  const seen = new Set()
  fc.assert(
    fc.property(fc.array(traits, { minLength: 12, maxLength: 12 }), fc.subarray(['01', '02', 'X']), (all, finished) => {
      const plans = all.map((each, index) => ({ ...each, ...PLACES[index], place: PLACES[index] }))
      const files = Object.fromEntries(finished.map((phase) => [verificationOf(planPath(phase)), saying('passed')]))
      for (const { phase, number, wave, declares, needs } of plans) {
        const head = `wave: ${wave ?? ''}\ndepends_on: [${needs ? `${needs.phase}-${needs.number}` : ''}]`
        files[planPath(phase, number)] = plan(task('cd fresh', declares ? 'fresh/a.ts' : ''), head)
      }
      const reaches = (from, to, steps = 12) =>
        steps > 0 &&
        from.needs !== undefined &&
        (from.needs === to.place || reaches(plans[PLACES.indexOf(from.needs)], to, steps - 1))
      function worth(other, own) {
        if (other === own || reaches(own, other)) return 'pending_creation'
        if (other.phase !== own.phase) {
          if (own.phase !== 'X' && other.phase !== 'X' && other.phase > own.phase) return 'missing_dir'
          return finished.includes(other.phase) ? 'maybe_created' : 'pending_creation'
        }
        if (other.wave && other.wave === own.wave) return reaches(other, own) ? 'missing_dir' : 'maybe_created'
        return (other.wave && own.wave ? other.wave < own.wave : other.number < own.number)
          ? 'pending_creation'
          : 'missing_dir'
      }
      const expected = plans.map((own) => {
        const worths = plans.filter(({ declares }) => declares).map((other) => worth(other, own))
        return ['pending_creation', 'maybe_created'].find((best) => worths.includes(best)) ?? 'missing_dir'
      })
      expect(probeFiles(files).commands.map(verdictOf)).toEqual(expected)
      for (const verdict of expected) seen.add(verdict)
    }),
    { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
  )
  expect(seen.size).toBe(3)
})
