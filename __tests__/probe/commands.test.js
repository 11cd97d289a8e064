// One command a line: its verdict under core, and under extended where that differs.
import { describe, expect, test } from 'vitest'
import { rowOf, verdictOf } from '../support/memory.js'
import { link } from '../support/plans.js'

const files = {
  'app/(auth)/[id]/page.tsx': '',
  'broken/package.json': '[]',
  dangling: link('nowhere'),
  deep: link('web/src'),
  loop: link('loop'),
  'out-link': link('../elsewhere'),
  'served/package.json': {},
  'served/server.js': '',
  'two words/package.json': { scripts: { test: 'x' } },
}
const NA = 'not_applicable'
const FORM = 'unsupported_form'

const groups = {
  'a leading cd chain': [
    ['cd web && npm test', 'ok'],
    ['cd libs; cd ui\nnpm run storybook', 'ok'],
    ["cd 'two words' && npm test", 'ok'],
    ['cd two\\ words && npm test', 'ok'],
    ['cd .\\web\\src\\ && ls', 'ok'],
    ['cd app/\\(auth\\)/\\[id\\]', 'ok'],
    ['cd "app/(auth)"\\[id]', 'ok'],
    ['cd -P -- web >/dev/null 2>&1 && ls', 'ok'],
    ['cd /d web && npm test', 'ok'],
    ['cd web || { echo no; exit 1; }\ncd src', 'ok'],
    ['cd deep && cd ../docs', 'ok'],
    ['cd deep && cd ../src', 'ok'],
    ['cd -P deep && cd ../docs', 'missing_dir'],
    ['cd ../../frontend && npm run lint', 'missing_dir'],
    ['cd .. && cd frontend', 'missing_dir'],
    ['cd gone/../web', 'missing_dir'],
    ['cd docs/intro.md', 'missing_dir'],
    ['cd dangling', 'missing_dir'],
    ['cd loop', 'missing_dir'],
    ['cd dist && ls', 'missing_dir'],
    ['cd gone || exit 1', 'missing_dir'],
    ['cd gone && npm test || echo failed', 'missing_dir'],
    ['cd gone && npm start &', 'missing_dir'],
    ["cd gone && npm test, which mustn't fail", 'missing_dir'],
  ],
  wrappings: [
    ['cd gone &#38;&#x26; ls', 'missing_dir'],
    ['<![CDATA[ cd web && test 1 -lt 2 < /dev/null ]]>', 'ok'],
    ['\n```sh\n$ cd web\n$ npm run nope\n```\n', 'script_missing'],
    ['cd\u00a0web\u00a0&& npm test', 'ok'],
    ['<!-- why --> `cd gone`', 'missing_dir'],
    ['MISSING until a later task adds it; cd gone', NA],
    ['MISSING_OK=1 npm --prefix gone test', 'missing_dir'],
  ],
  'what cannot be proved': [
    ['cd', 'dynamic_path'],
    ['cd -', 'dynamic_path'],
    ['cd "$HOME"/x', 'dynamic_path'],
    ['cd li?s', 'dynamic_path'],
    ['cd v[0-9]', 'dynamic_path'],
    ['cd {project}/web', 'dynamic_path'],
    ['cd <path to repo>/web && ls', 'dynamic_path'],
    ['cd .../web', 'dynamic_path'],
    ['cd ..', 'outside_root'],
    ['cd .. && cd ..', 'outside_root'],
    ['cd /c/work/store', 'outside_root'],
    ['cd \\\\server\\share', 'outside_root'],
    ['cd C:/My Work/store && ls', 'outside_root'],
    ['cd /Users/ann/com~apple~CloudDocs/store', 'outside_root'],
    ['cd /opt/store || true', 'outside_root'],
    ['cd out-link/web', 'outside_root'],
    ['cd cache', 'not_in_checkout'],
    ['cd logs', 'not_in_checkout'],
    ['cd web/cache', 'missing_dir'],
    ['cd vendor/sdk && npm run nope', 'not_in_checkout'],
    ['cd WEB/src', 'case_mismatch'],
    ['cd into the web folder and look', FORM],
    ['cd app/(auth) && ls', FORM],
    ['cd (auth) && ls', FORM],
    ['cd "gone && ls', FORM],
    ['Run: cd web && cd src', FORM],
    ['Set-Location web; cd src', FORM],
    ['Run `cd web`, then `cd src`', FORM],
    ['eval "cd web"; cd src', FORM],
    ['cd gone || true', FORM],
    ['cd gone && npm test || cd web', FORM],
    ['! cd gone', FORM],
    ['if true; then cd gone; fi; cd gone', FORM],
    ['while true; do cd gone; done', FORM],
    ['go() { cd gone; }', FORM],
    ['test -n "$CI" && cd web; cd docs', FORM],
    ['env -C gone make', FORM],
    ['popd', FORM],
    ['rtk npm --prefix gone test', FORM],
    ['npm --prefix gone test || npm --prefix web test', FORM],
  ],
  'what an earlier program may create': [
    ['mkdir -p made/sub && cd made', FORM, 'maybe_created'],
    ['mkdir -p "$OUT" && cd made', FORM, 'maybe_created'],
    ['cp -r web docs && cd docs/web', FORM, 'maybe_created'],
    ['git clone ../tool.git && cd tool', FORM, 'maybe_created'],
    ['npx create-vite && cd vite-project', FORM, 'maybe_created'],
    ['test -d gone && cd gone', FORM, 'maybe_created'],
    ['npm run check && cd build', FORM, 'maybe_created'],
    ['npm run check && cd playwright-report', FORM, 'maybe_created'],
    ['npm run check && cd generated-client', FORM, 'maybe_created'],
    ['echo build && cd build', FORM, 'missing_dir'],
    ['pytest api/tests && cd tests', FORM, 'missing_dir'],
    ['cd docs && cmake .. && make', 'maybe_created'],
    ['cd docs && ../cache/configure && make', 'maybe_created'],
    ['cd docs && go mod init x && go test ./...', 'maybe_created'],
    ['cd docs && echo {} > package.json && npm test', 'maybe_created'],
    ['npm --prefix made install left-pad', 'maybe_created'],
  ],
  'npm --prefix': [
    ['npm test --prefix=web | tail', 'ok'],
    ['npm --prefix gone --prefix web test', 'ok'],
    ['cd libs && npm -C ui run storybook', 'ok'],
    ['npm --prefix web test && cd docs', FORM, 'ok'],
    ['npm --prefix gone ci', 'missing_dir'],
    ['npm --prefix docs run check', 'no_manifest'],
    ['npm --prefix docs exec tsc', 'ok'],
    ['npm --prefix gone install -g left-pad', NA],
    ['npm --prefix gone view left-pad', NA],
    ['(npm --prefix gone test)', FORM, 'missing_dir'],
    ['timeout 9 npm --prefix gone test', FORM, 'missing_dir'],
  ],
  'manifests and scripts': [
    ['cd web/src && npm test', 'manifest_inherited'],
    ['cd web/src && npm run check', 'no_manifest'],
    ['cd web/src && npm run check --if-present', 'manifest_inherited'],
    ['cd web/src && pnpm vitest', 'manifest_inherited'],
    ['cd broken && npm test', 'manifest_unreadable'],
    ['cd served && npm start', 'ok'],
    ['cd web && npm start', 'script_missing'],
    ['cd web && npm run env', 'ok'],
    ['cd web && npm run constructor', 'script_missing'],
    ['cd web && npm run --mystery nope', 'ok'],
    ['cd web && npm run $SCRIPT', 'ok'],
    ['cd web && npm run nope --workspaces', 'ok'],
    ['cd web && pnpm tsc', 'ok'],
    ['cd docs && pnpm exec tsc', 'manifest_inherited'],
    ['cd docs && pnpm dlx tsc', 'ok'],
    ['cd docs && pnpm $ARGS', 'ok'],
    ['cd web && pnpm storybook', 'script_missing'],
    ['cd web && pnpm gen:icons', 'script_missing'],
    ['cd web && yarn gen:icons', 'ok'],
    ['cd web && yarn test:unit', 'script_missing'],
    ['cd web && pnpm test --dir gone', 'ok'],
    ['cd docs && bun run tool.js', 'ok'],
    ['cd docs && bun run tsc', 'ok'],
    ['cd docs && bun run test', 'no_manifest'],
    ['cd infra && make -j4 all', 'ok'],
    ['cd docs && make', 'no_manifest'],
    ['cd docs && make --version', 'ok'],
    ['cd docs && make || ninja', 'ok', 'path_missing'],
    ['cd docs && if true; then make; fi', 'ok', 'path_missing'],
    ['cd docs && ! make', 'ok'],
    ['cd engine/src && cargo +nightly test', 'ok'],
    ['cd docs && cargo clippy', 'no_manifest'],
    ['cd docs && cargo install ripgrep', 'ok'],
    ['cd proxy/cmd && go vet ./...', 'ok'],
    ['cd docs && go vet ./...', 'no_manifest'],
    ['cd docs && go run main.go', 'ok'],
    ['cd docs && go version', 'ok'],
    ['cd java && mvn -q -DskipTests package', 'ok'],
    ['cd docs && mvn -B test', 'no_manifest'],
    ['cd api/tests && uv sync', 'ok'],
    ['cd docs && uv sync', 'no_manifest'],
    ['cd docs && timeout 9 make', 'ok', 'no_manifest'],
  ],
  'more ways to change directory': [
    ['set -e\ncd web\nnpm test', FORM, 'ok'],
    ['(cd web && npm test); cd docs', FORM, 'ok'],
    ['cd web && npm test & cd docs', FORM, 'ok'],
    ['cd web && npm test && cd ..\ncd gone', FORM, 'missing_dir'],
    ['cd web && npm test && cd web', FORM, 'missing_dir'],
    ['test "$(cd gone && ls)"', FORM, 'missing_dir'],
    ['pushd web; pushd src; popd; npm test; popd; cd docs', FORM, 'ok'],
    ['bash -lc "cd \\"two words\\" && npm run nope"', FORM, 'script_missing'],
    ['sh -c "cd gone && echo $X"', FORM],
    ['cd web && cd $(git rev-parse --show-toplevel)/docs', 'dynamic_path', 'ok'],
    ['make -C libs -C../infra', FORM, 'ok'],
    ['make -sC docs', FORM, 'no_manifest'],
    ['yarn --cwd web/src test', FORM, 'manifest_inherited'],
    ['pnpm --dir web/src test', FORM, 'no_manifest'],
    ['bun run --cwd gone test', FORM, 'missing_dir'],
    ['git -C gone status', FORM, 'missing_dir'],
    ['git log -C gone', NA],
    ['go test -C proxy ./...', FORM, 'ok'],
    ['uv --project gone sync', FORM, 'missing_dir'],
    ['uv run --project api pytest api/tests', FORM, 'ok'],
    ['uv run pytest --directory gone', NA],
    ['cargo build --manifest-path=engine/Cargo.toml', FORM, 'ok'],
    ['cargo build --manifest-path engine', FORM, 'no_manifest'],
    ['cargo build --manifest-path $MANIFEST', FORM, 'dynamic_path'],
    ['mvn -f java test', FORM, 'ok'],
    ['mvn -f docs/pom.xml test', FORM, 'no_manifest'],
    ['mvn -fae test', NA, 'path_missing'],
  ],
  'the project root': [
    ['npm run check', NA, 'ok'],
    ['corepack pnpm test', NA, 'script_missing'],
    ['make', NA, 'path_missing'],
    ['echo (oops', NA, 'unparsable_command'],
  ],
  'package selectors': [
    ['pnpm -F ui storybook', NA, 'ok'],
    ['pnpm --filter "@store/*" run lint', NA, 'ok'],
    ['pnpm --filter web... build', NA, 'ok'],
    ['pnpm --filter libs/ui test', NA, 'workspace_missing'],
    ['pnpm --filter ./libs/ui test', NA, 'script_missing'],
    ['pnpm --filter "!web" test', NA],
    ['pnpm --filter web exec vitest run src/gone.test.ts', NA, 'path_missing'],
    ['npm run storybook -w libs', NA, 'ok'],
    ['npm test -w served', NA, 'workspace_missing'],
    ['npm test -w ui', NA, 'workspace_missing'],
    ['yarn workspace @store/web lint', NA, 'ok'],
    ['yarn workspace web lint', NA, 'workspace_missing'],
    ['bun --filter @store/ui test:unit', NA, 'script_missing'],
    ['npx turbo run lint --filter=@store/web', NA, 'ok'],
    ['turbo lint --filter=web', NA, 'workspace_missing'],
    ['cd engine && cargo test -p serde', 'ok'],
    ['cd engine && cargo test -p motor', 'ok', 'workspace_missing'],
    ['cd engine && cargo test --lib', 'ok', 'path_missing'],
  ],
  'file operands': [
    ['poetry run pytest -xq -k pay api/tests/test_pay.py::test_a', NA, 'ok'],
    ['.venv/bin/python3.12 -m pytest api/tests/test_gone.py', NA, 'path_missing'],
    ['pytest --mystery api/gone.py', NA],
    ['pytest tests', NA, 'path_missing'],
    ['pytest api/tests passes with no warnings', NA, 'ok'],
    ['rtk pytest gone.py', NA, 'path_missing'],
    ['npx -y vitest@4 run Cart.test', NA, 'ok'],
    ['npx vitest run basket', NA, 'path_missing'],
    ['npx vitest run --root web basket', NA],
    ['bunx jest "cart|basket"', NA],
    ['env CI=1 npx playwright test web/src/cart.test.ts:12', NA, 'ok'],
    ['flutter test test/gone_test.dart', NA, 'path_missing'],
    ['node --test scripts/seed.js scripts/gone.js', NA, 'path_missing'],
    ['time node scripts/seed gone.js', NA, 'ok'],
    ['node -e 1 gone.js', NA],
    ['python -c 1 gone.py', NA],
    ['bash -e scripts/gone.sh', NA, 'path_missing'],
    ['tsc -p web/tsconfig.json', NA, 'ok'],
    ['tsc -p docs', NA, 'path_missing'],
    ['dotnet test tests/Gone --filter x', NA, 'path_missing'],
    ['./gradlew check', NA, 'path_missing'],
    ['grep -rn -A 2 gone.md docs/intro.md', NA, 'ok'],
    ['grep -e a -e b gone.md', NA, 'path_missing'],
    ['grep x DOCS/intro.md', NA, 'case_mismatch'],
    ['[[ -f docs/intro.md && -f docs/gone.md ]]', NA, 'path_missing'],
    ['[ "$(grep -c x gone.md)" = 0 ]', NA, 'path_missing'],
    ['grep x $FILE /etc/gone *.md cache/a.txt ../gone.md', NA],
    ['[ ! -f gone.md ] && [[ ! -f gone.md ]] && ! grep x gone.md', NA],
    ['test -f gone.md && exit 1', NA],
    ['test -f gone.md || test -f lost.md', NA],
    ['if [ -f gone.md ]; then grep x gone.md; fi', NA],
    ['ls | tee made.log; grep x made.log', NA],
  ],
}

describe.each(Object.entries(groups))('%s', (_, cases) => {
  test.each(cases)('%j', (command, core, extended = core) => {
    const verdicts = ['core', 'extended'].map((checks) => verdictOf(rowOf(command, { files, checks })))
    expect(verdicts).toEqual([core, extended])
  })
})

describe('root aliases', () => {
  const rootAliases = ['/Users/*/store', 'D:\\Work\\store\\', '~/store', '/Users/*/store/old/copy']
  test.each([
    ['cd /Users/ann/store/web && npm test', 'ok'],
    ['cd /Users/ann/store/gone', 'missing_dir'],
    ['cd /Users/ann/store/old/copy/web', 'ok'],
    ['cd /Users/ann/x/store', 'outside_root'],
    ['cd /Users/ann/store2', 'outside_root'],
    ['cd /users/ann/store', 'outside_root'],
    ['cd /Users/ann/store/..', 'outside_root'],
    ['cd /Users/ann/store/$APP', 'dynamic_path'],
    ['cd /d d:\\work\\STORE\\web', 'ok'],
    ['npm --prefix /d/work/store/web test', 'ok'],
    ['cd ~/store/docs', 'ok'],
  ])('%s', (command, verdict) => {
    expect(verdictOf(rowOf(command, { rootAliases }))).toBe(verdict)
  })
})

describe('the workspace', () => {
  const options = { workspace: '/ws', files: { '../tools/Makefile': '' } }
  test.each([
    ['cd ../tools && make', 'ok', '../tools'],
    ['cd ../repo/web', 'ok', 'web'],
    ['cd /ws/repo/web', 'ok', 'web'],
    ['cd ../gone', 'missing_dir', '../gone'],
    ['cd ../../ws/tools', 'missing_dir', '../../ws/tools'],
  ])('%s', (command, verdict, target) => {
    const row = rowOf(command, options)
    expect([verdictOf(row), row.target]).toEqual([verdict, target])
  })
})

test('pnpm takes its packages from pnpm-workspace.yaml', () => {
  const options = { checks: 'extended', files: { 'pnpm-workspace.yaml': "packages:\n  - 'libs/**' # shared\n" } }
  expect(verdictOf(rowOf('pnpm -F ui storybook', options))).toBe('ok')
  expect(verdictOf(rowOf('pnpm -F web lint', options))).toBe('workspace_missing')
})

test('a .gitignore pattern with many wildcards still counts', () => {
  const options = { files: { 'web/.gitignore': 'run.[0-9]*.[0-9]*.*.*/\n' } }
  expect(rowOf('cd web/run.1.2.3.4', options).reason).toBe('not_in_checkout')
  expect(rowOf('cd web/run', options).reason).toBe('missing_dir')
})

test('a sparse checkout that left out a .gitignore proves nothing missing', () => {
  expect(rowOf('cd web/gone', { leftOut: ['web/.gitignore'] }).reason).toBe('not_in_checkout')
  expect(rowOf('cd gone', { leftOut: ['web/.gitignore'] }).reason).toBe('missing_dir')
})
