// Generated phases of 15 KB plans with three commands each, and generated monorepos.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from '../__tests__/support/disk.js'
import { PLAN, plan, planOf, planPath, task } from '../__tests__/support/plans.js'

const PLAN_BYTES = 15 * 1024
const PROSE = 'Read `web/src/cart.ts` first — then keep the totals in cents, and round only when a price is shown.\n'

const workloads = {
  /** Every target exists. */
  clean: (index) => ({
    frontmatter: `wave: ${1 + (index % 3)}\ndepends_on: []\nfiles_modified:\n  - web/src/part-${index}.ts`,
    files: `web/src/part-${index}.ts`,
    commands: [
      `cd web && npm test -- part-${index}`,
      `npm --prefix web run lint -- src/part-${index}.ts`,
      `cd api && make check PART=${index} 2>&1 | tail -5`,
    ],
  }),
  /** Every target is promised: by the plan itself, by the plan before it, and by the far end of a chain of depends_on. */
  promised: (index) => ({
    frontmatter: `wave: 1\ndepends_on: [${index > 1 ? `"01-${index - 1}"` : ''}]`,
    files: `parts/part-${index}/package.json`,
    commands: [index, Math.max(1, index - 1), 1].map((part) => `cd parts/part-${part} && npm test`),
  }),
}

function planText(workload, index) {
  const { frontmatter, files, commands } = workloads[workload](index)
  const bare = plan(commands.map((command) => task(command, files)).join(''), frontmatter)
  const action = PROSE.repeat(Math.round((PLAN_BYTES - bare.length) / 3 / Buffer.byteLength(PROSE)))
  return bare.replaceAll('Do it.', action)
}

export function generate(workload, count) {
  const root = checkout({
    '.planning/phases/01-work/': '',
    'api/Makefile': '',
    'web/package.json': { scripts: { lint: 'x', test: 'x' } },
  })
  for (let index = 1; index <= count; index += 1) {
    writeFileSync(join(root, planPath('01', String(index).padStart(2, '0'))), planText(workload, index))
  }
  return root
}

/** 1,100 executed plans in phases of ten, and after them one new plan with this command. */
export function generateHistory(command) {
  const files = { 'web/package.json': { scripts: { test: 'x' } }, [planPath('111')]: planOf(command) }
  for (let index = 0; index < 1100; index += 1) {
    const file = planPath(
      String(1 + Math.floor(index / 10)).padStart(2, '0'),
      String(1 + (index % 10)).padStart(2, '0'),
    )
    files[file] = planText('clean', index)
    files[file.replace('PLAN', 'SUMMARY')] = '---\nstatus: complete\n---\n'
  }
  return checkout(files)
}

/** Each package has 100 files, two lines in .gitignore and a plan whose four commands each search the repository. */
export function generateMonorepo(packages) {
  const files = { 'package.json': { workspaces: ['packages/*'] }, '.gitignore': '' }
  for (let index = 0; index < packages; index += 1) {
    const dir = `packages/p${index}`
    files['.gitignore'] += `*.ext${index}\n/${dir}/out/\n`
    files[`${dir}/package.json`] = { name: `p${index}`, scripts: { test: 'vitest run' } }
    for (let file = 1; file < 100; file += 1) files[`${dir}/src/m${file % 7}/unit-${index}-${file}.test.ts`] = ''
    files[planPath('01', index)] = planOf(
      `npm test -w ${dir}`,
      `cd ${dir} && npm test -- unit`,
      `npx vitest run gone-${index}.test.ts`,
      `cd ${dir} && pnpm eslint src`,
    )
  }
  return checkout(files)
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const repeated = (count, command) => plan(task(command).repeat(count))

/** Checkouts in which two things grow together, of which each command might hold one against all of the other. */
export const PRODUCTS = {
  'Alternatives of go test -run, and tests': (scale) => ({
    'go.mod': '',
    'a_test.go': times(5000 * scale, (n) => `func TestA${n}() {}\n`).join(''),
    [PLAN]: planOf(...[20, 750].map((count) => `go test -run '${times(count * scale, (n) => `B${n}`).join('|')}'`)),
  }),
  "Commands, and pytest's addopts": (scale) => ({
    'pytest.ini': `[pytest]\naddopts = --cov ${'--co -q '.repeat(50_000 * scale)}`,
    'test_a.py': '',
    [PLAN]: repeated(1000 * scale, 'pytest test_a.py'),
  }),
  'Commands, and a version range': (scale) => ({
    'package.json': { devDependencies: { vitest: `4.${'1'.repeat(400_000 * scale)}` } },
    [PLAN]: repeated(1000 * scale, 'npx vitest --reporter=basic'),
  }),
  'Commands, and frontmatter in a finished phase': (scale) => ({
    '.planning/phases/01-work/01-VERIFICATION.md': '---\nstatus: passed\n---\n',
    [PLAN]: plan(task('! grep -q a b.ts').repeat(1000 * scale), times(10_000 * scale, (n) => `key${n}: a`).join('\n')),
  }),
  'Flags, files and dictated comments': (scale) => ({
    [PLAN]: task(`! grep -r ${'--include=*.ts '.repeat(500 * scale)} x ${'a '.repeat(500 * scale)}`, 'b.ts').replace(
      'Do it.',
      `\n~~~\n${'// a\n'.repeat(100 * scale)}~~~\n`,
    ),
  }),
  'Findings with evidence, and its file': (scale) => ({
    'package.json': { list: times(50_000 * scale, String), scripts: {} },
    [PLAN]: plan(times(500 * scale, (n) => task(`npm run s${n}`)).join('')),
  }),
  'Checks and handlers in one command': (scale) => ({
    [PLAN]: repeated(2, `${'grep -q a b | grep c || '.repeat(600 * scale)}true`),
  }),
}
