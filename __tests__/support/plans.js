// Builders for the plans and repositories that tests use.

export const task = (command, files = '', name = 'A task', failsWhen) =>
  `<task type="auto">\n  <name>${name}</name>\n  <files>${files}</files>\n  <action>Do it.</action>\n` +
  `  <verify><automated>${command}</automated>${failsWhen ? `<fails_when>${failsWhen}</fails_when>` : ''}</verify>\n</task>\n`

export const plan = (body, frontmatter = 'wave: 1') => `---\n${frontmatter}\n---\n\n<tasks>\n${body}</tasks>\n`

/** A plan with one task for each command. */
export const planOf = (...commands) => plan(commands.map((command) => task(command)).join(''))

export const planPath = (phase, number = '01') => `.planning/phases/${phase}-work/${phase}-${number}-PLAN.md`
export const PLAN = planPath('01')
export const summaryOf = (file) => file.replace('PLAN', 'SUMMARY')

export const link = (target) => ({ linkTo: target })

/** A path that ends in "/" is an empty folder, `link()` is a symbolic link, and any other object is JSON. */
export const repo = {
  '.gitignore': 'node_modules/\n/cache/\nlogs/*\n',
  '.gitmodules': '[submodule "sdk"]\n\tpath = vendor/sdk\n',
  'package.json': { name: 'store', workspaces: ['web', 'libs/*'], scripts: { check: 'x' } },
  'api/pyproject.toml': '',
  'api/tests/test_pay.py': '',
  'docs/intro.md': '',
  'engine/Cargo.toml': '[package]\nname = "engine"\n[dependencies]\nserde = "1"\n',
  'engine/src/main.rs': '',
  'infra/Makefile': '',
  'java/pom.xml': '',
  'libs/ui/package.json': { name: '@store/ui', scripts: { storybook: 'x', 'gen:icons': 'x' } },
  'proxy/go.mod': '',
  'proxy/cmd/main.go': '',
  'scripts/seed.js': '',
  'vendor/sdk/': '',
  'web/package.json': { name: '@store/web', scripts: { lint: 'x', test: 'x' }, devDependencies: { vitest: '4' } },
  'web/src/cart.test.ts': '',
  'web/tsconfig.json': '{}',
}

export const bytesOf = (content) =>
  content instanceof Uint8Array ? content : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))
