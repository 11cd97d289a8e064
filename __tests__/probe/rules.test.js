// One command a line, under extended with every rule turned on: the reasons of its findings, or its status.
import { describe, expect, test } from 'vitest'
import { probeFiles, rowOf } from '../support/memory.js'
import { PLAN, plan, planOf, planPath, repo, summaryOf, task } from '../support/plans.js'

const solution = { files: [], references: [{ path: './tsconfig.app.json' }] }
const files = {
  'ui/package.json': {
    name: 'ui',
    scripts: {
      test: 'vitest run',
      unit: 'npm test --',
      loop: 'npm run loop -- && npm run loop --',
      types: 'tsc --noEmit',
      build: 'tsc -b && vite build',
      bundle: 'vite build',
      fixed: 'vitest run gone.test.ts -x',
      inner: 'cd src && node --test',
      lost: 'cd gone && make',
      first: 'vitest run && echo done',
      search: "grep -qv 'a|b' package.json",
      wasteful: 'vitest run -- till',
      quiet: 'vitest run || true',
    },
    devDependencies: { vitest: '^4.1.0', next: '16.0.1' },
  },
  'ui/tsconfig.json': `// Two projects\n${JSON.stringify(solution).replace(/}$/, ',}')}`,
  'ui/tsconfig.app.json': { include: ['src'] },
  'ui/tsconfig.heir.json': { ...solution, extends: './tsconfig.app.json' },
  'ui/tsconfig.nx.json': { ...solution, extends: '../web/tsconfig.json' },
  'ui/tsconfig.some.json': { ...solution, include: ['src'] },
  'ui/tsconfig.none.json': { files: [], references: [] },
  'ui/src/till.test.ts': '',
  'berry/.yarnrc.yml': '',
  'berry/package.json': { scripts: { test: 'vitest' } },
  'libs/pay/package.json': {
    name: 'pay',
    scripts: { test: 'cross-env CI=1 jest' },
    devDependencies: { jest: '30.0.4' },
  },
  'libs/pay/pay.test.ts': '',
  'old/package.json': {
    scripts: { test: 'jest' },
    devDependencies: { jest: '^29.7.0', vitest: '^3 || ^4', next: '15' },
  },
  'py/pyproject.toml':
    '[project]\ndependencies = ["Pytest_Cov>=5"]\n[tool.pytest.ini_options]\naddopts = "--cov=py --cov-fail-under=80"\n',
  'py/tests/test_a.py': '',
  'ini/pytest.ini': '[pytest]\naddopts =\n  -q\n  --cov\n',
  'ini/.coveragerc': '[report]\nfail_under = 90\n',
  'ini/requirements/dev.txt': 'pytest-timeout\n',
  'ini/test_a.py': '',
  'own/setup.py': '',
  'own/setup.cfg': '[coverage:report]\nfail_under = 70\n',
  'own/conftest.py': 'parser.addoption("--timeout")',
  'own/test_a.py': '',
  'tasks/Makefile': 'A := b:c\n.PHONY: all\nall lint: x\n\techo y: z\ncheck::\n',
  'tasks/hello.c': '',
  'tasks/justfile': 'set shell := ["sh"]\nv := "1"\nalias s := smoke\n@smoke:\n  true\ndeploy env="x": smoke\n',
  'open/Makefile': 'include more.mk\nall:\n',
  'open/justfile': 'import "more.just"\nall:\n',
  'patterns/Makefile': 'all:\n%-x:\n',
  'ios/Package.swift': '',
  'docs/table.md': '| name|price |',
  'proxy/pay/pay_test.go': 'package pay\n\nfunc TestCharge(t *testing.T) {}\nfunc TestVoid(t *testing.T) {}\n',
}
const severity = { failure_hidden: 'warning', absolute_path: 'warning' }
const options = { files, checks: 'extended', severity, rootAliases: ['/Users/*/store', '/tmp/store'] }
const verdictOf = ({ findings, status }) => findings.map(({ reason }) => reason).join() || status

const [NA, MISSING, SCRIPT] = ['not_applicable', 'path_missing', 'script_missing']
const [INVALID, NOTHING, CONFLICT, HIDDEN] = [
  'invalid_arguments',
  'checks_nothing',
  'config_conflict',
  'failure_hidden',
]

const [NEVER, DIALECT, DROPPED] = ['cannot_pass', 'pattern_dialect', 'argument_dropped']

const groups = {
  invalid_arguments: [
    ['cd ui && npx vitest run -x', INVALID],
    ['cd ui && npx vitest run --runInBand', INVALID],
    ['cd ui && npx vitest run -- -x', DROPPED],
    ['cd ui && npx vitest run -t -x', 'ok'],
    ['cd ui && npx vitest run --some-new-flag', 'ok'],
    ['cd ui && ! npx vitest run -x', 'ok'],
    ['cd $APP && npx vitest -x', `dynamic_path,${INVALID}`],
    ['cd ui/src && npx vitest --reporter basic', INVALID],
    ['cd ui && npx vitest --reporter=dot', 'ok'],
    ['cd ui && npx vitest@3 --reporter=basic', 'ok'],
    ['cd old && npx vitest --reporter=basic', 'ok'],
    ['npx jest --grep a', INVALID],
    ['npx jest --grep=a', 'ok'],
    ['cd libs/pay && npx jest --testPathPattern=a', INVALID],
    ['cd old && npx jest --testPathPattern=a', 'ok'],
    ['cd ui && npx next lint', INVALID],
    ['cd old && npx next lint', 'ok'],
    ['cd api && pytest -n 2', INVALID],
    ['pytest api/tests --timeout=30', INVALID],
    ['pytest --timeout=30', 'ok'],
    ['cd api && uv run --with pytest-timeout pytest --timeout 30', 'ok'],
    ['cd py && pytest --cov=py', 'ok'],
    ['cd ini && pytest --timeout=30', 'ok'],
    ['cd own && pytest --timeout=30', 'ok'],
    ['cd engine && cargo test a b', INVALID],
    ['cd engine && cargo test a --nocapture', INVALID],
    ['cd engine && cargo test --features serde a -- b --nocapture', 'ok'],
    ['cd engine && cargo test --mystery a b', 'ok'],
    ['cd engine && cargo nextest run a b', 'ok'],
    ['npm --prefix web lint', INVALID],
    ['npm test:unit', INVALID],
    ['npm --prefix web t', 'ok'],
    ['npm --mystery lint', NA],
    ['tsc -p web web/src/cart.test.ts', INVALID],
    ['grep -c x docs/intro.md == 0', INVALID],
    ['grep -c == docs/intro.md', 'ok'],
    ['dotnet test api -x', INVALID],
    ['mix test -x', INVALID],
    ['flutter test -x', INVALID],
    ['flutter test -x slow', NA],
  ],
  checks_nothing: [
    ['cd ui && npx tsc --noEmit', NOTHING],
    ['cd ui/src && npx vue-tsc --noEmit', NOTHING],
    ['npx tsc -p ui', NOTHING],
    ['npx tsc -p ui/tsconfig.nx.json', NOTHING],
    ['cd ui && npm run types', NOTHING],
    ['cd ui && npx tsc && npm run bundle', NOTHING],
    ['cd ui && npx tsc | grep error && exit 1', NOTHING],
    ['cd ui && npx tsc && npm run build', 'ok'],
    ['cd ui && npx tsc && pnpm -r build', 'ok'],
    ['cd ui && npx tsc && npx next build', 'ok'],
    ['cd ui && npx tsc -b', 'ok'],
    ['cd ui && npx tsc --version', 'ok'],
    ...['app', 'heir', 'some', 'none'].map((name) => [`cd ui && npx tsc -p tsconfig.${name}.json`, 'ok']),
    ['! grep -q x docs/gone.md', NOTHING],
    ['! rg x docs gone/src', NOTHING],
    ['! grep -q x docs/intro.md', NA],
    ['! grep -q x cache/a.txt', NA],
    ['test ! -f gone.md || ! grep x gone.md', NA],
    ['test ! -f gone.md || ( ! grep x gone.md )', NA],
    ['test -f docs/intro.md || cat gone.md', NA],
    ['if ! grep -q x gone.md; then exit 1; fi', MISSING],
    ['if grep -q x gone.md; then exit 1; fi', NOTHING],
  ],
  config_conflict: [
    ['cd web && npx tsc --noEmit src/cart.test.ts', CONFLICT],
    ['cd web && npx tsc --noEmit --target es2022 src/cart.test.ts', 'ok'],
    ['cd web && npx tsc --noEmit --pretty src/cart.test.ts', CONFLICT],
    ['cd docs && npx tsc --noEmit a.ts', 'ok'],
    ['cd py && pytest tests/test_a.py::test_a', CONFLICT],
    ['pytest py/tests/test_a.py', CONFLICT],
    ['cd py && pytest', 'ok'],
    ['cd py && ruff check tests/test_a.py', 'ok'],
    ["cd py && PYTEST_ADDOPTS=--no-cov bash -c 'pytest tests/test_a.py'", 'ok'],
    ['cd py && pytest tests/test_a.py --no-cov', 'ok'],
    ['cd py && pytest tests/test_a.py --cov-fail-under=0', 'ok'],
    ['cd ini && pytest test_a.py', CONFLICT],
    ['cd own && pytest test_a.py', 'ok'],
  ],
  failure_hidden: [
    ['set -o errexit; test -f docs/intro.md; pwd', 'ok'],
    ['set -o nounset; test -f docs/intro.md; pwd', HIDDEN],
    ['set +e || set -e; test -f docs/intro.md; pwd', 'ok'],
    ['if true; then set +e; fi; test -f docs/intro.md; pwd', HIDDEN],
    ['if true; then set +o pipefail; fi; test -f docs/intro.md | cat', HIDDEN],
    ['cd web && npm test 2>&1 | tail -5', HIDDEN],
    ['cd engine && cargo build | grep x | head && echo built', HIDDEN],
    ['cd api && pytest && echo PASS || echo FAIL', HIDDEN],
    ['cd api && (uv run pytest) || true', HIDDEN],
    ['cd web && npm test; echo "exit $?"', HIDDEN],
    ['cd web && npm test; exit 0', HIDDEN],
    ['cd java && mvn test | tee log.txt', HIDDEN],
    ["bash -c 'npm run check | cat'", HIDDEN],
    ['cd ui && npm run quiet', HIDDEN],
    ['cd java && mvn test | tee log.txt; grep -q SUCCESS log.txt', 'ok'],
    ['set -o pipefail; cd web && npm test | tail -5', 'ok'],
    ['cd web && npm test | tail; exit ${PIPESTATUS[0]}', 'ok'],
    ['set -e; npm run check; echo done', 'ok'],
    ['npm run check | tail | grep -q passed', 'ok'],
    ['npm run check && echo done', 'ok'],
    ['(! npm run check) | tail', NA],
    ['npm run check || { echo failed; exit 1; }; echo done', 'ok'],
    ['npm run check || fail red; echo done', 'ok'],
    ['npm run check || true; test -f docs/intro.md', HIDDEN],
    ['npm run check; test $? = 0 && echo done', 'ok'],
    ['cd web && ls src | head -3', 'ok'],

    ['grep -q x docs/intro.md && echo PASS || echo FAIL', HIDDEN],
    ['grep x docs/intro.md >/dev/null 2>&1 || true', HIDDEN],
    ['! grep x docs/intro.md; npm run check', HIDDEN],
    ['[[ -f docs/intro.md ]]\nnpm run check', HIDDEN],
    ['npm run check && cd web && npm test; pwd', HIDDEN],
    ['npm run check; for a in b; do ls; done', HIDDEN],
    ['bin/check | tail', HIDDEN],
    ['[ -d web ] || true', HIDDEN],
    ['npm run check | tee -a one.log; ls -a', HIDDEN],
    ['npm run check | head -n 5; echo 5', HIDDEN],
    ['npm run check | { tail; }', HIDDEN],
    ['cd api && pytest | grep -E " passed| failed"', HIDDEN],
    ['grep x docs/intro.md >found.txt; npm run check', 'ok'],
    ['! grep x docs/intro.md | tail', NA],
    ['node; npm run check', 'ok'],
    ['test -d web && npx tsc --init; npm run check', 'ok'],
    ['N/A by design; see the summary', NA],
    ['npm run check && curl a | grep b || echo none', HIDDEN],
    ['node scripts/seed.js -verbose; echo done', HIDDEN],
    ['cd api && pytest | grep -E "passed|failed"', HIDDEN],
    ['cd api && pytest | grep -q passed || true', HIDDEN],
    ['cd api && pytest | grep passed || true', HIDDEN],
    ['set -eo pipefail; npm run check | tail || true', HIDDEN],
    ["bash -c 'npm run check' | cat", HIDDEN],
    ["set -e; bash -c 'npm run check; pwd'", HIDDEN],
    ["bash -ec 'npm run check; pwd'", 'ok'],
    ["bash -o pipefail -c 'npm run check | cat'", 'ok'],
    ["! bash -c 'npm run check; pwd'", NA],
    ['cd api && pytest | grep -E "passed|skipped"', 'ok'],
    ['cd api && pytest | grep -E "0 failed|passed"', 'ok'],
    ['cd api && pytest | grep -vE "passed|failed"', 'ok'],
    ['npm run check >log.txt; grep -q ok log.txt', 'ok'],
    ['npm run check; code=$?; rm -f a; exit $code', 'ok'],
    ['npm run check; if [ $? -ne 0 ]; then exit 1; fi', 'ok'],
    ['npm run check; exit', 'ok'],
    ['npm run check; exit 1', 'ok'],
    ['npm run check; echo $? | grep -qx 0', 'ok'],
    ['npm run check; echo see (the page)', 'unparsable_command'],
    ['(npm run check) 2>&1 && echo ok', 'ok'],
    ['grep -q x docs/intro.md || bad=1; exit $bad', 'ok'],
    ['grep -q x docs/intro.md || echo x >> misses; test ! -s misses', 'ok'],
    ['[ -f docs/intro.md ] && source .env; npm run check', 'ok'],
    ['[[ -f docs/intro.md && -d web ]]', 'ok'],
    ['grep -n x docs/intro.md 2>/dev/null; npm run check', 'ok'],
    ['for a in b; do npm run check; echo $a; done', 'ok'],
    ['out=$(npm run check | tail); test -n "$out"', 'ok'],
    ['npx tsc --version; npm run check', 'ok'],
    ['npm install; npm run check', 'ok'],
  ],
  'grep patterns': [
    ...[
      String.raw`grep -q 'a\('`,
      String.raw`grep -q 'a\)'`,
      String.raw`grep -q 'import \{ a \}'`,
      `grep -q 'string[]'`,
      `grep -qE 'a('`,
      `egrep -q -e b -e 'a('`,
      `grep -qP 'a)'`,
      `rg -q 'import { a }'`,
      'grep -q "--brand-red"',
      'grep -c "->"',
      'rg -q "--brand-red"',
    ].flatMap((call) => [
      [`${call} docs/intro.md`, INVALID],
      [`! ${call} docs/intro.md`, NOTHING],
    ]),
    ...[
      `grep -q 'a|b'`,
      String.raw`grep -qE 'a\|b'`,
      String.raw`rg 'a\|b'`,
      String.raw`grep -F 'a.b\|c'`,
      `grep 'a.*b|c()'`,
    ].map((call) => [`${call} docs/intro.md`, DIALECT]),
    ...[
      `grep -q 'a('`,
      `grep -qE 'a)'`,
      `grep -qE 'a[(]{2}'`,
      `grep -q '[]a]'`,
      String.raw`grep -qP '[\]]'`,
      String.raw`grep -q 'a\{1,2\}'`,
      String.raw`rg '\p{L}{2}'`,
      `fgrep -q 'a['`,
      `rg -F 'a('`,
      'grep -qE "$A("',
      'grep -q -- "--brand-red"',
      'grep -q -e "--brand-red"',
      'grep "--include=*.md" x',
      'grep --new-flag=1 x',
      `grep -q 'a | b'`,
      `grep -q 'a||b'`,
      `grep -q 'string|null'`,
      `grep -q 'None|str'`,
      String.raw`grep -q 'Mapped\[.*|.*str\]'`,
      String.raw`grep -qE 'Paid[[:space:]]*\|[[:space:]]*Open'`,
      String.raw`grep -qE 'a\d\|b'`,
      `grep -qP '[[:alnum:]_(]+'`,
      `rg -q 'a[[:space:](]?'`,
      `rg -q '[a[b](]'`,
      `grep -q '^|a|'`,
      `grep -q 'a[|]b'`,
      `grep -qF 'a|b'`,
      String.raw`grep -q 'a\|b|c'`,
      String.raw`grep -qE 'a\s*\|\s*b'`,
      `rg -E utf8 'a|b'`,
    ].map((call) => [`${call} docs/intro.md`, 'ok']),
    [String.raw`grep -qE "a\|b" docs/intro.md`, DIALECT],
    ['curl localhost | grep "a|b"', DIALECT],
    ['sqlite3 a.db "select 1, 2" | grep "a|b"', NA],
    ["grep -q 'name|price' docs/table.md", 'ok'],
    ["grep -q 'name|price|cost' docs/intro.md docs/table.md", 'ok'],
    ["cd docs && grep -q 'name|price' /Users/ann/store/docs/table.md", 'ok'],
    [String.raw`grep -qF 'name\|price' docs/table.md`, DIALECT],
    ["grep -q 'a|b' $FILE /etc/hosts", DIALECT],
    ["grep -q 'name|cost' docs/table.md", DIALECT],
  ],
  'what a search asserts': [
    ['grep -qv legacy docs/intro.md', NOTHING],
    ['npm run check 2>&1 | grep -qv error', NOTHING],
    ['cat docs/intro.md | grep -qv legacy', NOTHING],
    ['npm run check | wc -l | grep -qv 0', 'ok'],
    ['grep -qv -e "^#" -e legacy docs/intro.md', NOTHING],
    ['cat docs/gone.md; ! grep -q b docs/lost.md', `${MISSING},${NOTHING}`],
    ['! grep -q "a\\(" docs/gone.md', NOTHING],
    ['grep -q "a\\(" docs/intro.md && exit 1 || exit 0', NOTHING],
    ['npx vitest -x && exit 1 || exit 0', 'ok'],
    ['grep -q a docs/intro.md | grep b | wc -l', NOTHING],
    ['[ $(rg -c a docs/intro.md | wc -l) -eq 0 ]', 'ok'],
    ['[ $(rg a docs/intro.md) = 0 ]', 'ok'],
    ['rg -c a docs/intro.md | grep -q 0 && exit 1 || exit 0', NA],
    ['rg -c a docs/intro.md | grep 0 | sort', 'ok'],
    ['[ $(ls) = 0 ] && [ $(rg -c a docs/intro.md) = 1 ]', 'ok'],
    ['[ $(rg -c a docs/intro.md) = 1 ] && [ $(ls) = 0 ]', 'ok'],
    ['[ $n = 0 ] && n=$(rg -c a docs/intro.md)', 'ok'],
    ['echo $(rg -c a docs/intro.md) = 0', 'ok'],
    ['cd ui && npm run search', 'ok'],
    ['grep -qL legacy docs/intro.md', NOTHING],
    ['rg -qL legacy docs/intro.md', 'ok'],
    ['grep -qv "^#" docs/intro.md', 'ok'],
    ['! grep -qv legacy docs/intro.md', NA],
    ['grep -c a docs/intro.md | grep -qv 0', 'ok'],
    ['grep -q a docs/gone.md && exit 1 || exit 0', NOTHING],
    ['grep -q a docs/gone.md && ! grep -q b docs/gone.md', MISSING],
    ['grep -q a docs/intro.md | wc -l', NOTHING],
    ['! grep -q a docs/intro.md | grep b', NOTHING],
    ['set -o pipefail; grep -q a docs/intro.md | cat', 'ok'],
    ['[ "$(grep -c a docs/intro.md || echo 0)" -eq 0 ] && exit 1 || exit 0', NA],
    ['grep -q a docs/intro.md | grep -q b', NEVER],
    ...[
      '[ "$(grep -c a docs/intro.md || echo 0)" -eq 0 ]',
      '[[ $(grep -c a docs/intro.md 2>/dev/null || echo "0") == 0 ]]',
      'n=$(grep -c a docs/intro.md || echo 0); test "$n" -lt 1',
      '[ $(rg -c a docs/intro.md) -eq 0 ]',
      '[[ $(rg -c a docs/intro.md) = 0 ]]',
      "rg -c a docs/intro.md | grep -q '^0$'",
      'set -o pipefail; grep -c a docs/intro.md | grep -qx 0',
    ].map((command) => [command, NEVER]),
    ...[
      '[ "$(grep -c a docs/intro.md)" -eq 0 ]',
      '[ "$(grep -c a docs/intro.md || true)" -eq 0 ]',
      '[ "$(grep -c a docs/intro.md || echo 0)" -ge 1 ]',
      'n=$(grep -c a docs/intro.md || echo 0); test "$m" -eq 0',
      '[ $(rg -c a docs/intro.md || echo 0) -eq 0 ]',
      '[ $(rg -c --include-zero a docs/intro.md) -eq 0 ]',
      '[ $(rg a docs/intro.md | wc -l) -eq 0 ]',
      '[[ $(rg -c a docs/intro.md) -eq 0 ]]',
      "grep -c a docs/intro.md | grep -q '^0$'",
      "set -o pipefail; grep -c a docs/intro.md | grep -qv '^0$'",
      'set -o pipefail; { grep -c a docs/intro.md || true; } | grep -qx 0',
    ].map((command) => [command, 'ok']),
  ],
  'where a status goes': [
    ['grep -q a gone.md && exit 0 || exit 1', MISSING],
    ['grep -q a gone.md && exit 0; grep -q a docs/intro.md', NA],
    ['test -f gone.md && echo FAIL && exit 1 || exit 0', NA],
    ['test -f gone.md && echo FAIL || echo OK', HIDDEN],
    ['pytest gone.py && exit 1 || exit 0', MISSING],
    ['grep -c PIPESTATUS docs/intro.md | grep -qx 0', 'ok'],
    ['grep -c a docs/intro.md | grep -qx 0 && echo ${PIPESTATUS[0]}', 'ok'],
    ['set -o pipefail; set +o pipefail; grep -c a docs/intro.md | grep -qx 0', 'ok'],
    ['set -- -o pipefail; npm run check | tail', HIDDEN],
    ['(set -o pipefail); npm run check | tail', HIDDEN],
    ['set -o pipefail | cat; npm run check | tail', HIDDEN],
    ['npm run check | tail; set -o pipefail', HIDDEN],
    ['cd web && set -o pipefail && grep -c a package.json | grep -qx 0', NEVER],
    ['cd web && set -o pipefail; grep -c a package.json | grep -qx 0 && npm test | tail', 'ok'],
    ['if cd web; then set -e; fi; npm run check; echo ok', 'unsupported_form'],
    ['set -e; ! grep -q a docs/intro.md; test -f docs/intro.md', HIDDEN],
    ['set -e; npm run check && npm run check; echo ok', HIDDEN],
    ['set -e; (npm run check && npm run check); echo ok', 'ok'],
    ['set -e; npm run check || npm run check; echo ok', 'ok'],
    ['set -e; { npm run check; echo ok; } && echo done', HIDDEN],
    ["trap 'exit 1' ERR; npm run check; echo done", 'ok'],
    ["trap 'rm -f log' EXIT; npm run check; echo done", HIDDEN],
    ["npm run check | awk '{ print }'", HIDDEN],
    ["npm run check | sed -n '$p'", HIDDEN],
    ['npm run check | sort', HIDDEN],
    ["npm run check | awk '/failed/ { exit 1 }'", 'ok'],
    ["npm run check | sed '/failed/q1'", 'ok'],
    ['npm run check | awk -f judge.awk', 'ok'],
    ['(npm run check; echo done) | grep -q passed', 'ok'],
    ['(npm run check) >log; grep -q passed log', 'ok'],
    ['(cd docs && grep -q a intro.md) | wc -l', NOTHING],
    ['[ $(grep -q a docs/intro.md | wc -l) -eq 0 ]', NOTHING],
    ['(grep -q a docs/intro.md && echo FOUND) | grep -q FOUND', 'ok'],
    ['grep -q a docs/intro.md | grep -q b && echo FAIL || echo PASS', `${NOTHING},${HIDDEN}`],
    ['grep -q a docs/intro.md | grep -q b docs/intro.md', NOTHING],
    ['[ "$(grep -c a docs/intro.md || printf 0)" -eq 0 ]', NEVER],
    ['n=$(rg -c a docs/intro.md); echo $n; [ "$n" -eq 0 ]', NEVER],
    ['n=0$(rg -c a docs/intro.md); [ "$n" -eq 0 ]', 'ok'],
    [': ${KEY:?must be set}', NA],
  ],
  go: [
    ['cd proxy && gofmt -l -e .', NOTHING],
    ['(cd proxy && gofmt -l .) >out && test ! -s out', 'ok'],
    ["cd proxy && bash -c 'gofmt -l .' | wc -l | grep -qx 0", 'ok'],
    ['cd proxy && go test ./pay -v -run TestRefund | grep -q PASS:', 'ok'],
    ['cd proxy && go test ./pay -run TestRefund >log && grep -q PASS: log', 'ok'],
    ['cd ui && npx tsc --listFiles | grep -q till', 'ok'],
    ['cd proxy && gofmt -l .', NOTHING],
    ['cd proxy && test -z "$(gofmt -l .)"', 'ok'],
    ['cd proxy && gofmt -l . | grep -c . | grep -qx 0', 'ok'],
    ['cd proxy && gofmt -l -w .', 'ok'],
    ['cd proxy && go test ./pay -run TestRefund', NOTHING],
    ['cd proxy && go test -v ./... -run "^Charge|TestCharg$"', NOTHING],
    ['cd proxy && go test -run Charge', NOTHING],
    ['cd proxy && go test ./... -run Charge', 'ok'],
    ['cd proxy && go test . ./pay/ -run "Refund|^TestCharge$/twice"', 'ok'],
    ['cd proxy && go test ./pay -run "Test.*Refund"', 'ok'],
    ['cd proxy && go test ./pay -run Refund -bench .', 'ok'],
    ['cd proxy && go test ./pay -run NONE', 'ok'],
    ['cd proxy && go test example.com/pay -run Refund', 'ok'],
    ['cd proxy && go test ./gone -run Refund', MISSING],
  ],
  no_check: [
    ['echo "looked at it"', 'no_check'],
    ['cd web && printf ok >&2; true; exit 0', 'no_check'],
    ['cd web', 'ok'],
    ['echo "1 + 1" | bc', NA],
    ['echo $(curl -f localhost)', NA],
    ['echo a > a.txt', NA],
    ['echo todo; exit 1', NA],
    ['echo see (the page)', 'unparsable_command'],
    ['MISSING echo', NA],
  ],
  absolute_path: [
    ['cd /Users/ann/store/web && npm test', 'absolute_path'],
    ['npm --prefix C:/store/web test', 'outside_root,absolute_path'],
    ['cd /tmp/x', 'outside_root'],
    ['cd /tmp/store', 'absolute_path'],
    ['cd -', 'dynamic_path'],
  ],
  'package scripts': [
    ['cd ui && npm test -- till', 'ok'],
    ['cd ui && npm test -- src/refund.test.ts', MISSING],
    ['cd ui && npm test refund', MISSING],
    ['cd ui && npm test -x', 'ok'],
    ['cd ui && npm test --grep refund', `${MISSING},${DROPPED}`],
    ['cd ui && npm test -- --grep refund', INVALID],
    ['cd ui && npm run unit -- refund', MISSING],
    ['cd ui && npm run loop -- refund', 'ok'],
    ['cd ui && npm run fixed', INVALID],
    ['cd ui && npm run wasteful', 'ok'],
    ['cd ui && npm run inner -- till.test.ts', 'ok'],
    ['cd ui && npm run inner -- src/till.test.ts', MISSING],
    ['cd ui && npm run lost', 'ok'],
    ['cd ui && npm run first -- refund', 'ok'],
    ['cd ui/src && npm test -- src/till.test.ts', 'manifest_inherited'],
    ['cd ui && pnpm test -x', INVALID],
    ['cd ui && pnpm test -- -t refund -x', 'ok'],
    ['cd ui && yarn test -- -x', INVALID],
    ['cd berry && yarn test -- -x', DROPPED],
    ['cd ui && bun run test -- -x', INVALID],
    ['npm test -w pay -- --testPathPattern=a', INVALID],
    ['pnpm --filter pay test refund', MISSING],
    ['cd web && npm test -- anything', 'ok'],
  ],
  'named targets': [
    ['cd web && pnpm typecheck', SCRIPT],
    ['cd web && bun run format', SCRIPT],
    ['cd web/src && pnpm typecheck', 'manifest_inherited'],
    ['make -C tasks -j 4 lint check A=1', 'ok'],
    ['make -C tasks hello', 'ok'],
    ['make -C tasks all deploy', SCRIPT],
    ['make -C open deploy', 'ok'],
    ['make -C patterns deploy', 'ok'],
    ['cd tasks && just smoke deploy prod', 'ok'],
    ['cd tasks && just s', 'ok'],
    ['cd tasks && just smoke ship', SCRIPT],
    ['cd tasks && just v', SCRIPT],
    ['cd open && just ship', 'ok'],
    ['cd docs && just smoke', MISSING],
  ],
  operands: [
    ...[
      'cd proxy && go test -run A ./cmd/... ./gone/...',
      'cd proxy && go run ./gone a.txt',
      'rg -n "a|b" docs/gone.md',
      'ls -la docs/gone',
      'cat gone.md | wc -l',
      'tail -n 5 gone.md',
      'jq -e .a gone.json',
      'npx eslint --max-warnings 0 web/gone',
      'npx biome check web/gone.ts',
      'npx prettier --check web/gone.ts',
      'npx tsx scripts/gone.ts',
      'bun test refund',
      'bun run scripts/gone.ts',
      'uv run ruff check api/gone',
      'mypy --strict api/gone.py',
      'dart analyze lib/gone.dart',
      'mix test test/gone_test.exs:4',
      'bundle exec rspec spec/gone_spec.rb:12',
      'vendor/bin/phpunit tests/GoneTest.php',
      'php artisan test tests/GoneTest.php',
      'Rscript gone.R',
      'shellcheck -x gone.sh',
      'xcodebuild -project Gone.xcodeproj test',
      'cd docs && swift test',
      'docker build -f gone/Dockerfile .',
      'docker compose -f gone.yml config',
      'cd api && npx tsc --noEmit',
      'grep x gone.md || fail',
      'node scripts/seed.js && pytest api/gone.py',
    ].map((command) => [command, MISSING]),
    ['cd proxy && go run ./cmd ./gone', 'ok'],
    ['cd ios && swift test', 'ok'],
    ['rg -g "*.ts" gone.ts web/src', 'ok'],
    ['jq --arg a b.c . gone.json', NA],
    ['ls gone.md 2>/dev/null', NA],
    ['ls gone.md 2>&1 | grep "No such file"', NA],
    ['pytest api/tests api/gone.py 2>/dev/null', MISSING],
    ['ls gone.md || ls docs', NA],
    ['grep x docs/intro.md gone.md 2>/dev/null', 'ok'],
    ['grep -q x gone.md || grep -q x docs/intro.md', NA],
    ['grep -c x docs/intro.md returns 1 AND grep -c some.name docs/intro.md', 'ok'],
    ['node scripts/seed.js && test -f seeded.json', 'ok'],
    ['docker compose logs -f api', NA],
    ['docker rm -f api', NA],
    ['docker compose exec api pytest tests/only_in_the_image.py', NA],
  ],
}

describe.each(Object.entries(groups))('%s', (_, cases) => {
  test.each(cases)('%s', (command, verdict) => {
    expect(verdictOf(rowOf(command, options))).toBe(verdict)
    const underCore = rowOf(command, { ...options, checks: 'core' }).findings
    expect(underCore.filter(({ reason }) => !/unsupported|dynamic|outside|inherited/.test(reason))).toEqual([])
  })
})

const rowsOf = (plans, more) => probeFiles({ ...repo, ...files, ...plans }, { ...options, ...more }).commands

describe('a rule', () => {
  test('leaves the grounding alone, and points into the plan', () => {
    const [row] = rowsOf({ [PLAN]: plan(task('cd ui && npm test -- src/pay.test.ts -x', 'ui/src/pay.test.ts')) })
    expect(row).toMatchObject({
      status: 'pending_creation',
      reason: INVALID,
      rawTarget: '-x',
      target: 'ui/src/pay.test.ts',
    })
    expect(rowOf('cd ui && npm run fixed', options).findings).toMatchObject([{ rawTarget: 'fixed', column: 39 }])
  })

  test.each([
    ['npm run check | tail -5', 'tail -5', /status of a pipe is that of "tail"/],
    ['npm run check || echo no', 'echo no', /"echo" then runs/],
    ['npm run check; pwd', 'npm run check', /a later step/],
    ['cd ui && npx vitest --reporter basic', '--reporter basic', /version 4/],
  ])('on %s points at %s', (command, rawTarget, message) => {
    expect(rowOf(command, options).findings).toMatchObject([{ rawTarget, message: expect.stringMatching(message) }])
  })

  test('blocks only if it is raised, and one that is off leaves a silent finding', () => {
    const command = 'npx vitest -x | tail'
    const row = rowOf(command, { ...options, severity: { [INVALID]: 'blocker' } })
    expect(row).toMatchObject({ status: 'broken', findings: [{ severity: 'blocker' }, { severity: 'none' }] })
    expect(rowOf(command, options)).toMatchObject({ status: 'ok', severity: 'warning' })
  })

  test.each([
    ['cd ui && npx tsc', 'ui/tsconfig.json'],
    ['cd ui && npm run types', 'ui/package.json'],
    ['cd py && pytest tests/test_a.py', 'py/pyproject.toml'],
    ['! grep x docs/new.md', 'docs/new.md'],
    ...['proxy/pay/refund_test.go', 'proxy/pay/pay_test.go', 'proxy/pay/*.go', 'proxy/pay/'].map((declared) => [
      'cd proxy && go test ./pay -run Refund',
      declared,
    ]),
    ['cd ui/fresh && npx vitest --reporter=basic', 'ui/fresh/a.test.ts'],
  ])('is silent on %s where earlier work declares %s', (command, declared) => {
    expect(rowsOf({ [PLAN]: plan(task(command, declared)) })[0].findings).toEqual([])
  })
})

describe('unused_ignore', () => {
  const commented = (comment, command) =>
    task(command).replace('<automated>', `\n<!-- plan-probe-ignore ${comment} -->\n<automated>`)

  test.each([
    [commented('missing_dir: mounted', 'cd web'), 'has no missing_dir finding'],
    [commented('missing_dir', 'cd gone'), 'does not say why'],
    [commented('missing-dir: mounted', 'cd gone'), '"missing-dir" is no reason'],
    [commented(': mounted', 'cd gone'), 'names no reason'],
    [task('cd gone').replace('</task>', '<!-- plan-probe-ignore missing_dir: late --></task>'), 'no command follows'],
  ])('%j', (text, why) => {
    const finding = rowsOf({ [PLAN]: text })[0].findings.at(-1)
    expect(finding).toMatchObject({ reason: 'unused_ignore', message: expect.stringContaining(why) })
    expect(text.split('\n')[finding.line - 1].slice(finding.column - 1, finding.endColumn - 1)).toBe(
      'plan-probe-ignore',
    )
  })

  test('is given for another reason in an executed plan, and not for a typo beside one that works', () => {
    const text = commented('path_missing: mounted', 'cd gone') + commented('typo, dynamic_path: set by CI', 'cd $X')
    expect(rowsOf({ [PLAN]: text, [summaryOf(PLAN)]: '' }).map(verdictOf)).toEqual([
      'stale_target,unused_ignore',
      'dynamic_path',
    ])
  })

  test('is not given for a comment that works, or did before the plan was executed', () => {
    const text =
      commented('invalid_arguments, missing_dir: a fork', 'npx vitest -x') +
      commented('missing_dir: mounted', 'cd gone') +
      commented('no_manifest: mounted', 'cd docs && make')
    expect(rowsOf({ [PLAN]: text, [summaryOf(PLAN)]: '' }).map(verdictOf)).toEqual([
      INVALID,
      'stale_target',
      'stale_target',
    ])
  })
})

describe('what is promised without being listed', () => {
  test.each([
    ['cd web && npm run knip', 'web/package.json', 'Add "knip": "knip".', 'pending_creation'],
    ['cd web && npm run gen:api', 'web/package.json', 'Add a `gen:api` script.', 'pending_creation'],
    ['pnpm -F @store/web run knip', 'web/package.json', 'Add &quot;knip&quot;.', 'pending_creation'],
    ['make -C tasks deploy', 'tasks/Makefile', 'Add:\ndeploy: all', 'pending_creation'],
    ['cd web && npm run "knip"', 'web/package.json', 'Add knip.', SCRIPT],
    ['cd web && npm run knip', 'package.json', 'Add "knip".', SCRIPT],
    ['cd ui && npm test -- refund', 'ui/package.json', 'Make "test" run the shell script.', 'ok'],
    ['./gradlew test', 'settings.gradle.kts', '', 'pending_creation'],
    ['./gradlew test', 'app/build.gradle', '', MISSING],
    ['test -f uv.lock', 'pyproject.toml', '', 'pending_creation'],
    ['npx vitest run 01-work', '', '', MISSING],
  ])('%s with %s and %j is %s', (command, declared, action, verdict) => {
    expect(rowsOf({ [PLAN]: plan(task(command, declared).replace('Do it.', action)) }).map(verdictOf)).toEqual([
      verdict,
    ])
  })

  test('a script, but not under core, which reads no prose', () => {
    const text = task('cd web && npm run knip', 'web/package.json').replace('Do it.', 'Add "knip".')
    expect(rowsOf({ [PLAN]: text }, { checks: 'core' }).map(verdictOf)).toEqual([SCRIPT])
  })

  test('the summary of this or an earlier plan', () => {
    const second = planPath('01', '02')
    const reads = (...plans) => plans.map((file) => `test -f ${summaryOf(file)}`)
    const rows = rowsOf({ [PLAN]: planOf(...reads(PLAN, second)), [second]: plan(task(...reads(PLAN)), 'wave: 2') })
    expect(rows.map(verdictOf)).toEqual(['pending_creation', MISSING, 'pending_creation'])
  })
})

test('a renamed dependency goes by its real name', () => {
  const crate = { 'engine/Cargo.toml': '[package]\nname = "engine"\n[dependencies]\nkey = { package = "other" }\n' }
  const rows = rowsOf({
    ...crate,
    [PLAN]: planOf('cd engine && cargo test -p key', 'cd engine && cargo test -p other'),
  })
  expect(rows.map(verdictOf)).toEqual(['workspace_missing', 'ok'])
})
