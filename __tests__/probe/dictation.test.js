// A check that forbids what its own task dictates.
import { expect, test } from 'vitest'
import { probeFiles } from '../support/memory.js'
import { PLAN, repo, summaryOf, task } from '../support/plans.js'

const CART = 'web/src/cart.ts'
const COMMENT = '// Never use localStorage here.'
const ABSENT = `! grep -q localStorage ${CART}`
const block = (code, language = 'ts') => `\n\n  \`\`\`${language}\n  ${code}\n  \`\`\`\n`

function findings({ command = ABSENT, declared = CART, action = `Write this:${block(COMMENT)}`, files }) {
  const text = task(command, declared).replace('Do it.', () => action)
  const { commands } = probeFiles({ ...repo, [CART]: '', ...files, [PLAN]: text }, { checks: 'extended' })
  return commands[0].findings.filter(({ reason }) => reason === 'cannot_pass')
}
const python = (code) => ({ command: '! grep -q eval api/a.py', declared: 'api/a.py', action: block(code, 'python') })
const two = `${CART}, web/src/store.ts`

test.each([
  { command: `test "$(grep -c localStorage ${CART})" -eq 0` },
  { command: `[ $(grep localStorage ${CART} | wc -l | tr -d ' ') = 0 ]` },
  { command: `grep -c localStorage ${CART} | grep -q '^0$'` },
  { command: `grep -q localStorage ${CART} && exit 1 || true` },
  { command: `! grep -qi LOCALSTORAGE ${CART} && echo PASS` },
  { command: String.raw`cd web && ! grep -qE '(cookie|\blocalStorage\b)' src/cart.ts` },
  { command: '! grep -r --include=*.ts localStorage web' },
  { command: '! rg localStorage web/src' },
  { command: `! grep Storage docs/intro.md ${CART}` },
  { command: '! grep -r --include=*.js --include=*.ts localStorage web' },
  { command: '! grep localStorage web/src/*.ts' },
  { action: block('const a = 1 /* no localStorage */') },
  { action: block('/**\n   * No localStorage.\n   */') },
  { action: `It imports lib/other.ts.\nAdd this before the Node.js export:${block(COMMENT)}` },
  { action: `Replace the body with:${block(COMMENT)}` },
  { action: block('// No &lt;b&gt; here'), command: `! grep -q '<b>' ${CART}` },
  { action: `In \`cart.ts\`, as in lib/other.ts:${block(COMMENT)}`, declared: two },
  { action: `In store.ts:${block('a')}${block(`// ${CART}\n${COMMENT}`)}`, declared: two },
  { declared: 'web/src/new.ts', command: '! grep -q localStorage web/src/new.ts' },
  python('x = 1  # never eval'),
  { action: block(`const a = 1\n// lib/other.ts\n${COMMENT}`) },
  { action: block(`// Like lib/other.ts does.\n${COMMENT}`) },
  { action: `In cart.ts add this:${block(COMMENT)}`, declared: `${CART}, bin/add` },
  { action: block('# no eval', 'bash'), declared: 'a.sh', command: '! grep -q eval a.sh' },
  python('"""Parses.\n  Does not use eval.\n  """'),
])('cannot pass: %j', (given) => {
  expect(findings(given)).toHaveLength(1)
})

test.each([
  { command: `grep -q localStorage ${CART}` },
  python('text = """\n  eval\n  """\n  eval(text)'),
  { action: block('localStorage.x'), command: `! grep -q x ${CART}` },
  {
    action: `In cart.ts:${block('// localStorage')}`,
    declared: [CART, ...Array.from({ length: 200 }, (_, n) => `a${n}.ts`)].join(),
  },
  { action: block('localStorage'), declared: 'Procfile', command: '! grep -q Storage Procfile' },
  { files: { [CART]: { linkTo: '/elsewhere/cart.ts' } } },
  { command: `${ABSENT} && echo PASS || echo FAIL` },
  { command: `! grep -c localStorage ${CART} | grep -q '^0$'` },
  { command: `set -o pipefail; ! grep localStorage ${CART} | grep -v //` },
  { command: `if test -d web; then ${ABSENT}; fi` },
  { command: `! grep -v '^ *//' ${CART} | grep -q localStorage` },
  { command: `! grep localStorage ${CART} | grep -v //` },
  { command: `[ $(grep localStorage ${CART} | grep -v // | wc -l) -eq 0 ]` },
  { command: `test "$(grep -c localStorage ${CART})" -eq 1` },
  { command: `! grep -q localStorage ${CART} || grep -q Never ${CART}` },
  { command: `grep -q Never ${CART} || ! grep -q localStorage ${CART}` },
  { command: `! grep -q '^ *localStorage' ${CART}` },
  { command: `! grep -q LOCALSTORAGE ${CART}` },
  { command: `! grep -qw local ${CART}` },
  { command: `! grep -qw Storage ${CART}` },
  { command: `! grep -qx localStorage ${CART}` },
  { command: `! grep -qv localStorage ${CART}` },
  { command: '! grep localStorage web/src' },
  { command: '! grep localStorage web/*.ts' },
  { command: '! grep -r --include=*.js localStorage web' },
  { command: '! grep -r --exclude=cart.ts localStorage web' },
  { action: 'Do not use `localStorage`.' },
  { action: block('localStorage.clear() // at first') },
  { action: block("fetch('https://a.example/localStorage')") },
  { action: block('# localStorage') },
  { action: block('// localStorage', 'bash') },
  { action: `Remove this:${block(COMMENT)}` },
  { action: `In store.ts:${block(COMMENT)}` },
  { action: block(`// lib/other.ts\n${COMMENT}`) },
  { action: `As in lib/other.ts:${block(COMMENT)}` },
  { action: block(COMMENT), declared: two },
  { action: `In store.ts:${block(COMMENT)}`, declared: two },
  { action: `In store.ts or cart.ts:${block(COMMENT)}`, declared: two },
  { declared: '', action: `In ${CART}:${block(COMMENT)}` },
  { files: { [CART]: `${COMMENT}\r\n` } },
  { files: { [CART]: ' '.repeat(3 << 20) } },
  { files: { [summaryOf(PLAN)]: '' } },
  python('"""Parses."""\n  eval(x)'),
])('is silent: %#', (given) => {
  expect(findings(given)).toEqual([])
})

test('a bar that the action spells out is meant', () => {
  const text = task(`grep -q 'open|paid' ${CART}`).replace('Do it.', 'The type is `open|paid`.')
  expect(probeFiles({ [CART]: '', [PLAN]: text }, { checks: 'extended' }).commands[0].findings).toEqual([])
})
