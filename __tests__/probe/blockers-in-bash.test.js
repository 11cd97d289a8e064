// The blockers against real bash, both ways. This file makes the commands, and runs each with its folder there and gone.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { BARE_ENV, scratch, writeFiles } from '../support/disk.js'
import { rowOf, verdictOf } from '../support/memory.js'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 900)

// Each stub notes where it worked, or that it failed for want of the folder. `check` stands for any program.
// `npm -C` is only used in a branch, where nothing blocks, so its miss is not noted.
const STUBS = `
note() { echo "$case $1" >>"$LOG"; }
cd() { builtin cd "$@" || { note missed; return 1; }; [ "$1" = gone ] && note entered || note left; }
check() { note ran; [[ $PWD != */gone ]] || note worked; return $CHECK; }
terraform() { check; }
test() { [ "$2" != package.json ] || check; builtin test "$@"; }
npm() {
  [ "$1" != -C ] || { [ -d gone ] && check; return; }
  [ "$1" = --prefix ] || { check; return; }
  [ -f "$2/package.json" ] || { note missed; return 1; }
  note ran; [ "$2" = gone ] && note worked || note left; return $CHECK
}`

const fill = (forms, part) =>
  fc.tuple(fc.constantFrom(...forms), part).map(([form, text]) => form.replace('@', () => text))
/** Each command is run in both spellings of its STEP. */
const SPELLINGS = ['cd gone && npm test', 'npm --prefix gone test']
const step = fc.oneof(
  fc.constantFrom('STEP', 'STEP', 'STEP', 'STEP | tail -1'),
  fc.constantFrom(
    ...['cd gone', 'cd gone 2>/dev/null', 'cd gone && check', 'cd gone; npm test', 'cd gone && test -f package.json'],
    ...['cd gone 2>/dev/null && npm test', 'cd gone && for f in a b; do check || exit 1; done'],
  ),
)

/** Tests for the folder, joined in any way with at most one that is about something else. */
const conditionOf = (test) =>
  fc.oneof(
    test,
    fill(['@ && OTHER', '@ || OTHER', 'OTHER && @', 'OTHER || @'], test),
    fc.tuple(test, fc.constantFrom('&&', '||'), test).map((parts) => parts.join(' ')),
  )
const TESTS = ['-d gone', '! -d gone', '-f gone/package.json', '! -e gone/package.json']
const condition = fc.oneof(
  conditionOf(fill(['[ @ ]'], fc.constantFrom(...TESTS))).map((text) => text.replace('OTHER', '[ -n "$SKIP" ]')),
  fill(['[[ @ ]]', '! [[ @ ]]'], conditionOf(fc.constantFrom(...TESTS))).map((text) =>
    text.replace('OTHER', '-n $SKIP'),
  ),
  fc.constantFrom('[ ! -d gone -o -n "$SKIP" ]', '[ -d gone -a -n "$SKIP" ]'),
)
const CONDITIONALS = [
  ...['if COND; then exit 0; fi; @', 'if COND; then echo there; else exit 0; fi; @', 'COND || exit 0; @'],
  ...['COND && exit 0; @', 'COND && @', 'COND && { echo skipped; exit 0; } || echo there; @'],
  'if [ "$EARLY" ]; then exit 0; elif COND; then exit 0; fi; @',
]
const GUARDS = [
  ...['test -d gone && @', 'ls gone/package.json && @', '[[ -f gone/package.json ]] && @', 'ls gone/*.json && @'],
  ...['test -d gone; @', 'test -d gone || exit 0; @', 'test -d gone || exit 1; @', 'test -d gone || echo no; @'],
  ...['[ ! -d gone ] && exit 0; @', '! test -d gone || @', 'if [ ! -d gone ]; then exit 0; fi; @'],
  ...['if test -d gone; then @; fi', 'test -d gone; [ $? -eq 0 ] || exit 0; @', '[ -n "$(ls gone)" ] && @'],
  'test -d gone && there=1; [ "$there" ] && { @; }',
]
/** Each tests for something, and none keeps the step from running without the folder. */
const NO_GUARDS = [
  ...['ls ../* && { @; }', '[ -n "$PWD" ] || exit 0; @', 'test ! -f gone/old.ts && @', '! grep -q a gone/old.ts && @'],
  ...[
    'grep -q a gone/old.ts || (echo FAIL && exit 1); @',
    'test -f gone/old.ts && exit 1; @',
    '[ gone != a ] && { @; }',
  ],
]
const HANDLERS = [
  ...['@ || true', '@ || exit 0', '@ || exit 1', '@ || echo skipped', '@ || check', '@ || { echo no; exit 1; }'],
  ...['@ && exit 1 || true', '@ && { echo there; exit 1; } || echo removed', '@ && false || true', '@ && exit 1; true'],
  ...['@ && echo ok || echo no', '@ && exit 0; exit 1', '@ && check && exit 1 || exit 0', '@ && ! check || exit 0'],
  ...['! { @; }', 'if @; then exit 1; fi', '@ && check', '@; check', '@; echo done', '@ || cd ..'],
  ...[
    '@ || { check && exit 0; }; false',
    '@ || terraform validate',
    '@ || (cat log; false)',
    '@ || echo FAIL | tee log',
  ],
]
const SECOND_TRIES = [
  ...['@ || npm --prefix web test', '@ || npm -C gone test', '@ || (cd web && check)', '@; cd web && check'],
  ...['@ && exit 0; cd web && check', '@ && exit 1; cd web && check', '@; if [ $? -ne 0 ]; then cd web; fi; check'],
  ...['@; [ $? -eq 0 ] && cd web; true', '@; [ -d web ] && cd web; true', '@ || { cd web; exit 1; }'],
]
const STATUS = [
  ...['@; test $? -ne 0', '@; [ $? -eq 0 ]', '@; [[ $? != 0 ]]', '@; (( $? ))', '@; exit $?', '@; echo "rc=$?"'],
  ...['@; rc=$?; echo done; [ $rc -ne 0 ]', '@; if [ $? -eq 0 ]; then exit 1; fi', '@; case $? in 0) exit 1;; esac'],
  ...['{ @; } | cat; [ ${PIPESTATUS[0]} -ne 0 ]', 'out=$( @ ) && exit 1; true', '[ -z "$( @ && echo y)" ]'],
  ...['@ | cat; test ${PIPESTATUS[0]} -eq 0', '@; [[ "$?" == 0 ]]', '@; rc=$?; exit $rc'],
  ...['set -o pipefail; @', "trap 'exit 0' ERR; @; false", 'set -e; @'],
]
const MAKERS = [
  'mkdir gone; @',
  'echo gone | xargs mkdir; @',
  "sh <<'EOF'\nmkdir gone\nEOF\n@",
  "sh <<< 'mkdir gone'; @",
]

const grouped = (part) => fill(['@', '@', '{ @; }', '( @ )'], part)
const around = (part) =>
  fc.oneof(
    { weight: 3, arbitrary: fill([...GUARDS, ...NO_GUARDS, ...HANDLERS, ...STATUS], grouped(part)) },
    fill(SECOND_TRIES, grouped(part)),
    fc.tuple(fill(CONDITIONALS, grouped(part)), condition).map(([text, test]) => text.replace('COND', () => test)),
  )
/** The probe does not know that two tests of one variable agree. */
const readsVariablesOnce = (text) => [/\$SKIP/, /\$EARLY/, /there=/].every((name) => text.split(name).length <= 2)
const command = fc
  .oneof(around(step), around(around(step)), around(around(around(step))), fill(MAKERS, step))
  .filter(readsVariablesOnce)
  // Nor does it know that this trap makes a guard of any test.
  .filter((text) => !/trap.*test -d gone;/s.test(text))

/** In the first of these, every program succeeds. */
const WORLDS = ['0', '1'].flatMap((CHECK) => ['', 'yes'].map((SKIP) => ({ CHECK, SKIP })))
const FACTS = ['ran', 'worked', 'missed', 'entered', 'left']

/** For each command: whether it passes, and each of the facts that its stubs noted. */
function runAll(commands, isThere, world, more = {}) {
  const top = scratch()
  const LOG = join(writeFiles(top, { log: '' }), 'log')
  const files = {
    ...more,
    'web/package.json': '{}',
    ...(isThere && { 'gone/package.json': '{}', 'gone/web/package.json': '{}' }),
  }
  writeFiles(join(top, 'repo'), files)
  const cases = commands.map((text, index) => {
    const folder = text.includes('mkdir') ? writeFiles(join(top, `repo-${index}`), files) : 'repo'
    return `case=${index}; ( builtin cd "${folder}"\n${text}\n) >/dev/null 2>&1 </dev/null; echo $?`
  })
  const input = [STUBS, ...cases].join('\n')
  const options = { cwd: top, input, env: { ...BARE_ENV, LOG, ...world }, encoding: 'utf8' }
  const statuses = execFileSync('bash', ['--norc'], options).split('\n')
  const notes = new Set(readFileSync(LOG, 'utf8').split('\n'))
  return commands.map((_, index) => ({
    passes: statuses[index] === '0',
    ...Object.fromEntries(FACTS.map((fact) => [fact, notes.has(`${index} ${fact}`)])),
  }))
}

const blocksOnGone = ({ severity, target }) => severity === 'blocker' && target.endsWith('gone')
const any = (runs, fact) => runs.some((run) => run[fact])
const CLOSERS = String.raw`(?:; \}| \))*`
const STATUS_TEST = String.raw`; (?:if )?(?:test|\[\[?) "?\$\?`
const SECOND_TRY = new RegExp(String.raw`--prefix gone test${CLOSERS} \|\| (?:\{ )?(?:check|terraform)`)

/** The ways to allow for the folder's absence, as bash shows them. Such a command must not block. */
const ALLOWED = {
  'never gets there': ({ gone }) => !any(gone, 'missed'),
  'only asks': ({ gone, there }) =>
    gone.every(({ passes, ran, left }) => passes && !ran && !left) &&
    there.every(({ entered, ran, left }) => entered && !ran && !left),
  'goes elsewhere': (each) =>
    recovers(each) && each.gone[0].left && !each.there[0].left && !/"\$\(|rc=/.test(each.text),
  'tries again': (each) => recovers(each) && each.gone[0].ran && SECOND_TRY.test(each.text),
}
/** Where every program succeeds, it passes after a miss, and with the folder it works there and misses nothing. */
const recovers = ({ gone: [gone], there: [there] }) =>
  gone.passes && gone.missed && there.passes && there.worked && !there.missed
/** What only the text shows. Such a command may block or not. */
const DOUBTFUL = {
  atOnce: new RegExp(String.raw`cd gone(?: 2>/dev/null)?${CLOSERS}(?: \|\| (?!exit 1|\{ echo no)|${STATUS_TEST})`),
  muted: new RegExp(
    String.raw`2>/dev/null(?!${CLOSERS} (?:&&|\|\|))|2>/dev/null.*(?:\|\||exit 0;) .*(?:check|terraform)`,
  ),
  inABranch: /\bif (?!\[ "\$EARLY|\[ \$\?|!? ?\[\[? (?:! )?-)|! test -d gone \|\|/,
  carried: /there=1|\$\(ls gone\)/,
  // ALLOWED says when these must not block. Within other forms, bash may not get to them.
  elsewhere:
    /\|\| (?:npm --prefix web|\(cd web|cd \.\.)|(?:exit 0;|then) cd web|(?:exit 1; cd web|cd web; exit 1).*(?:\)|\| cat)|trap.*cd web/,
  again: /--prefix gone test(?:; \}| \))* \|\| .*(?:check|terraform)/,
  afterAPipe: /^(?=.*PIPESTATUS).*\|\| (?:\{ )?(?:check|terraform)/,
}

describe.skipIf(process.platform !== 'linux')('against bash', () => {
  let cases
  beforeAll(() => {
    const forms = fc.sample(command, { seed: 2026, numRuns: RUNS })
    const all = [...new Set(forms.flatMap((form) => SPELLINGS.map((spelling) => form.replace('STEP', spelling))))]
    const [gone, there] = [false, true].map((isThere) => WORLDS.map((world) => runAll(all, isThere, world)))
    cases = all.map((text, index) => ({
      text,
      gone: gone.map((runs) => runs[index]),
      there: there.map((runs) => runs[index]),
      blocksUnder: ['core', 'extended'].filter((checks) => rowOf(text, { checks }).findings.some(blocksOnGone)),
    }))
  }, 600_000)
  const textsOf = (some) => some.map(({ text }) => text)

  test.each(Object.entries(ALLOWED))(
    'a command that passes without its folder is not blocked if it %s',
    (_, allows) => {
      const sound = cases.filter((each) => any(each.gone, 'passes') && allows(each))
      expect(textsOf(sound.filter(({ blocksUnder }) => blocksUnder.length > 0))).toEqual([])
      expect(sound.length).toBeGreaterThan(cases.length / 1000)
    },
  )

  test('any other command that misses a folder in which it has work to do is blocked', () => {
    const isAllowed = (each) => any(each.gone, 'passes') && Object.values(ALLOWED).some((allows) => allows(each))
    const isDoubtful = ({ text }) => Object.values(DOUBTFUL).some((pattern) => pattern.test(text))
    const faulty = cases.filter(
      (each) => any(each.there, 'worked') && any(each.gone, 'missed') && !each.text.includes('mkdir'),
    )
    const unexcused = faulty.filter((each) => !isAllowed(each) && !isDoubtful(each))
    expect(textsOf(unexcused.filter(({ blocksUnder }) => !blocksUnder.includes('extended')))).toEqual([])
    expect(unexcused.length).toBeGreaterThan(cases.length / 5)
  })

  test.each(['gone', 'web/gone'])('a second try of the same name from another folder finds %s', (folder) => {
    const files = { [`${folder}/package.json`]: { scripts: { test: 'x' } } }
    const commands = SPELLINGS.flatMap((here) =>
      SPELLINGS.flatMap((other) => [
        `(${here}) || (cd web && ${other})`,
        `(cd web && ${other}) || (${here})`,
        `${here} || { cd web; ${other}; }`,
        `cd web && ${other} || { cd ..; ${here}; }`,
      ]),
    )
    expect(runAll(commands, false, WORLDS[0], files).filter(({ passes }) => !passes)).toEqual([])
    const blocks = (text) =>
      ['core', 'extended'].some((checks) => rowOf(text, { checks, files }).severity === 'blocker')
    expect(commands.filter(blocks)).toEqual([])
  })
})

test.each([
  ['cd gone && npm test || true', 'missing_dir'],
  ['cd gone && ./check || true', 'missing_dir'],
  ['cd gone && npm test || cleanup; other', 'missing_dir'],
  ['cd gone && npm test && echo ok || echo no', 'missing_dir'],
  ['cd gone && npm test; exit $?', 'missing_dir'],
  ['cd gone && npm test; echo "rc=$?"', 'missing_dir'],
  ['cd gone && npm test; [ $? -eq 0 ]', 'missing_dir'],
  ['cd gone && npm test | grep error; test ${PIPESTATUS[0]} -eq 0', 'missing_dir'],
  ['cd gone; npm test', 'missing_dir'],
  ['npm --prefix gone test && echo ok || echo no', 'missing_dir'],
  ['test -d gone && cd gone && npm test', 'missing_dir'],
  ['cd gone && npx tsc | grep error && exit 1 || echo OK', 'missing_dir'],
  ['cd web && grep -q a web/a.txt || (echo FAIL && exit 1); cd web && npm test', 'missing_dir'],
  ['cd gone 2>&1; npm test', 'missing_dir'],
  ['cd gone || false', 'missing_dir'],
  ['cd gone && npm test || { cd ..; exit 1; }', 'missing_dir'],
  ['ls docs/intro.md && npm --prefix docs test || echo skipped', 'no_manifest'],
  ['! (cd gone && npm test)', 'missing_dir'],
  ['[ "$CI" ] && cd gone; npm test || true', 'missing_dir'],
  ['grep -q gone package.json && cd gone && npm test || echo FAIL', 'missing_dir'],
  ['ls docs/*.md && npm --prefix docs test || echo skipped', 'no_manifest'],
  ['npm --prefix docs test && npm run check || cat log', 'no_manifest'],
  ['stat gone && cd gone', 'missing_dir'],
  ['test -d gone || echo no; cd gone', 'missing_dir'],
  ['test -d web && cd gone && npm test || true', 'missing_dir'],
  ['test -d libs && npm --prefix libs test || true', 'no_manifest'],
  ['echo gone; cat <<EOF\ngone\nEOF\ncd gone', 'missing_dir'],

  ['npm --prefix gone test || (cat log; false)', 'missing_dir'],
  ['npm --prefix gone test || die "no tests"', 'missing_dir'],
  ['npm --prefix gone test | tail || npm run check', 'missing_dir'],
  ['npm --prefix docs test || npm --prefix docs run e2e', 'no_manifest'],
  ['cd docs && (make test || make check)', 'no_manifest'],
  ['test -d gone && there=1 && cd gone', 'missing_dir'],
  ['n=$(grep -c a gone/a.ts); test $n -gt 0 && cd gone', 'missing_dir'],
  ['test -f gone/a.ts && exit 1; n=1; cd gone', 'missing_dir'],
  ['(cd gone); npm run check', 'missing_dir'],
  ['cd gone && npm test || cd gone/web', 'missing_dir'],
  ['cd gone && npm run build || (cd gone && npm test)', 'missing_dir'],
  ['npm --prefix gone run build || npm --prefix gone test', 'missing_dir'],
  ['make -C gone || make -C gone check', 'missing_dir'],
  ['npm --prefix gone test || (npm --prefix gone ci && npm --prefix gone test)', 'missing_dir'],
  ['npm --prefix gone test || (sleep 5 && npm --prefix gone test)', 'missing_dir'],
  ['cd libs && npm --prefix web test || npm --prefix web test', 'missing_dir'],
  ['(cd gone || exit 1; npm test) || true', 'missing_dir'],
  ['cd gone && test -f a.ts || true', 'missing_dir'],
  ['ls gone; cd gone && npm test; rc=$?; exit $rc', 'missing_dir'],
  ['npm --prefix web test || npm run check', 'ok'],

  ['cd gone 2>/dev/null && exit 1 || true', 'unsupported_form'],
  ['(cd gone && echo there || echo removed); npm run check', 'unsupported_form'],
  ['cd gone; [ $? -eq 0 ] || exit 0; npm test', 'unsupported_form'],
  ['set -o pipefail; npm --prefix gone test | tail || npm run check', 'unsupported_form'],
  ['[ -d gone -o -f gone/a ] && cd gone && npm test || true', 'unsupported_form'],
  ['[ -z "$(ls gone)" ] && exit 0; cd gone', 'unsupported_form'],
  ['found=$(ls gone); [ -n "$found" ] || exit 0; cd gone', 'unsupported_form'],
  ['if [ -d gone ]; then there=1; fi; [ "$there" ] || exit 0; cd gone', 'unsupported_form'],
  ['test -d gone && there=1; [ "$there" ] && cd gone', 'unsupported_form'],
  ['for n in 1; do test -d gone || exit 0; done; cd gone', 'unsupported_form'],
  ['test -d gone || exit 0; bash -c "cd gone && npm test"', 'unsupported_form'],
  ['cd gone 2>/dev/null && echo there || echo removed', 'unsupported_form'],
  ['cd gone && false || echo removed', 'unsupported_form'],
  ['cd gone && exit 1; npm run check', 'unsupported_form'],
  ['! cd gone', 'unsupported_form'],
  ['cd gone && make || { mkdir gone; cd gone; cmake ..; }', 'unsupported_form'],
  ['(cd gone && make) || (mkdir -p gone && cd gone && cmake .. && make)', 'unsupported_form'],
  ['make -C gone || (cmake -B gone && make -C gone)', 'unsupported_form'],
  ['npm --prefix gone test || (npm create vite gone && npm --prefix gone test)', 'unsupported_form'],
  ['cd docs && (make || (cmake . && make))', 'unsupported_form'],
  ['npm --prefix gone test || (npm run generate && npm --prefix gone test)', 'unsupported_form'],
  ['cd gone && npm test || { cd web && npm test || exit 1; }', 'unsupported_form'],
  ['ls docs/tsconfig.json && npm --prefix docs test || echo skipped', 'path_missing'],
  ['cd web && npm test; cd web 2>/dev/null; npm test', 'unsupported_form'],
  ['cd gone 2>/dev/null && npm test || npm run check', 'unsupported_form'],
  ['ls docs/*.json && npm --prefix docs test || echo skipped', 'unsupported_form'],
  ['test -d $PWD/gone && cd gone && npm test || true', 'unsupported_form'],
  ['test -d /ws/repo/gone && cd gone && npm test || true', 'unsupported_form'],
  ['npm --prefix gone run build && npm --prefix gone test || npm --prefix web test', 'unsupported_form'],
  ['(cd docs && make test) || npm run check', 'unsupported_form'],
  ['cd gone 2>&1 | grep -q "No such"', 'unsupported_form'],
  ['test -d gone && npm --prefix gone test || echo skipped', 'unsupported_form'],
  ['bash -c "cd gone"; test $? -ne 0', 'unsupported_form'],
  ['test -f libs/package.json && npm --prefix libs test || true', 'path_missing'],
  ['cat <<EOF | sh\nmkdir gone\nEOF\ncd gone', 'maybe_created'],
])('%j is %s', (text, verdict) => {
  expect(verdictOf(rowOf(text, { checks: 'extended' }))).toBe(verdict)
})

test.each([
  ['/e2e export-ignore', {}, 'not_in_checkout'],
  ['e2e/ text export-ignore', {}, 'not_in_checkout'],
  ['"e2e"\texport-ignore\r\n', {}, 'not_in_checkout'],
  ['/e2e/** export-ignore', {}, 'not_in_checkout'],
  ['/e2e export-ignore', { '.git/HEAD': '' }, 'missing_dir'],
  ['e2* export-ignore\ne2e -export-ignore', {}, 'missing_dir'],
  ['# e2e export-ignore\ne2e text', {}, 'missing_dir'],
])('with the attributes %j and %j, a missing folder is %s', (attributes, more, verdict) => {
  expect(verdictOf(rowOf('cd e2e', { files: { '.gitattributes': attributes, ...more } }))).toBe(verdict)
})
