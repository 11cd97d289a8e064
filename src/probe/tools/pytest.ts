// pytest's row, and what its configuration says about plugins and coverage.
import { parse as parseToml } from 'smol-toml'
import { firstMatch } from '../../basics/citations.js'
import { dig, firstOf, stringsOf } from '../../basics/collections.js'
import { baseName, isAbsolute } from '../../basics/paths.js'
import { isDynamic } from '../shell/word.js'
import type { Arguments, Folder, Tool } from './types.js'
import { hasOption } from './usages.js'

/** Plugin -> the flags that only it adds. */
const PLUGINS = {
  'pytest-asyncio': '--asyncio-mode',
  'pytest-benchmark': '--benchmark-only --benchmark-disable',
  'pytest-cov': '--cov --no-cov --cov-report --cov-fail-under',
  'pytest-django': '--reuse-db --create-db',
  'pytest-json-report': '--json-report',
  'pytest-rerunfailures': '--reruns',
  'pytest-timeout': '--timeout',
  'pytest-xdist': '-n --numprocesses',
}

/** The first of these that configures pytest wins. A `pytest.*` file does so even when it is empty. */
const CONFIGS = ['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']
/** Where projects keep further lists of what they install. */
const LIST_FOLDERS = /^(?:requirements|reqs|tests?|testing|ci|dev|docker|\.devcontainer)$/
const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile', 'requirements.txt', 'requirements-dev.txt']
const NO_MANIFEST = /conftest|Dockerfile|\.ini$/
const OTHER_LISTS =
  /\.lock$|^(?:.*requirements.*|constraints)\.(?:txt|in)$|^environment.*\.ya?ml$|^(?:conftest\.py|Dockerfile.*|.*\.ini)$/i

export const pytest: Tool = {
  verifies: true,
  clusters: true,
  environment: /\bPYTEST_ADDOPTS=/,
  flags: {
    switch: '-x -q -v -s -l --quiet --verbose --exitfirst --co --collect-only --lf --ff --disable-warnings',
    value: '-k -m -n -p -c -o -r -W --tb --maxfail --rootdir --ignore --deselect --durations --timeout',
    standalone: '--pyargs -h --help --version',
  },
  files: { match: 'path', locator: /::.*/s, tests: /(?:^|\/)test_[^/]*\.py$|_test\.py$/ },
  rejects: Object.entries(PLUGINS).map(([plugin, flags]) => ({
    of: flags,
    why: `that flag comes with ${plugin}, which no manifest, lockfile or plan names`,
    when: (folder, args, planSays) => !planSays(plugin) && lacksPlugin(plugin, flags, foldersAround(folder, args)),
    excuse: new RegExp(`${plugin.replaceAll('-', '[-_]')}|addoption`, 'i'),
  })),
}

/** The folders from the first named test upwards, and then those from where pytest runs. */
function foldersAround(here: Folder, { operands: [first] }: Arguments): Folder[] {
  const isLiteral = first && !isAbsolute(first.path) && !isDynamic(first.path)
  return [...(isLiteral ? here.at(first.path.replace(/::.*/s, '')).upward() : []), ...here.upward()]
}

/** The words of a list of packages. Python takes `pytest_cov` and `Pytest.Cov` for the same name. */
function readList(text: string): { words: Set<string>; isBare: boolean; namesPytest: boolean } {
  const dashed = text.toLowerCase().replace(/[_.](?=[a-z])/g, '-')
  return {
    words: new Set(dashed.match(/[a-z-]+/g)),
    namesPytest: /(?<!tool[.:])\bpytest/i.test(text),
    isBare: text.trim() === '' || (text.trimStart().startsWith('[') && !/depend|require|packages/i.test(text)),
  }
}

/** The files in which a folder may list what it installs. A `conftest.py` may add the flag itself. */
function listsIn(folder: Folder): string[] {
  const isList = (path: string): boolean => path.startsWith('req') || OTHER_LISTS.test(baseName(path))
  const subfolders = folder.names().filter((name) => LIST_FOLDERS.test(name))
  const below = subfolders.flatMap((sub) => Array.from(folder.at(sub).names(), (name) => `${sub}/${name}`))
  const own = folder.names().filter((name) => OTHER_LISTS.test(name))
  return [...MANIFESTS, ...own, ...below.filter(isList)].filter((name) => folder.has(name))
}

function lacksPlugin(plugin: string, flags: string, folders: Folder[]): boolean {
  const lists = folders.flatMap((folder) =>
    listsIn(folder).map((name) => ({ folder, name, list: folder.read(name, readList) })),
  )
  const manifests = lists.flatMap(({ name, list }) => (list && !NO_MANIFEST.test(name) ? list : []))
  for (const { folder, name, list } of lists) {
    if (!NO_MANIFEST.test(name) && (list?.namesPytest || list?.isBare)) folder.cite(name, `does not name ${plugin}`)
  }
  // Where the manifests list packages and pytest is not among them, the test tools come from somewhere else.
  const listsTestTools = manifests.some(({ namesPytest }) => namesPytest)
  const isKnown = listsTestTools || (manifests.length > 0 && manifests.every(({ isBare }) => isBare))
  const signs = [plugin, ...flags.split(' ').filter((flag) => flag.startsWith('--'))]
  return isKnown && lists.every(({ list }) => list && !signs.some((sign) => list.words.has(sign)))
}

/** Far longer than a real `addopts`. It is cut because each command searches it. */
const MAX_ADDOPTS = 4000

interface Config {
  /** Undefined if the file does not configure pytest. */
  addopts: string | undefined
  failUnder: number | undefined
}

function readToml(text: string): Config {
  const { tool, pytest: own } = parseToml(text)
  const options = own ?? dig(tool, 'pytest', 'ini_options') ?? dig(tool, 'pytest')
  const floor = dig(tool, 'coverage', 'report', 'fail_under')
  const addopts = stringsOf([dig(options, 'addopts')].flat()).join(' ')
  return {
    addopts: options === undefined ? undefined : addopts.slice(0, MAX_ADDOPTS),
    failUnder: floor === undefined ? undefined : Number(floor),
  }
}

function readIni(text: string): Config {
  const sections = text.replace(/^[ \t]*[#;].*\n?/gm, '').split(/^(?=\[)/m)
  const valueIn = (heading: RegExp, key: string): string | undefined => {
    const section = sections.find((candidate) => heading.test(candidate))
    return section && (new RegExp(String.raw`^${key}[ \t]*[=:](.*(?:\n[ \t].*)*)`, 'm').exec(section)?.[1] ?? '')
  }
  const floor = valueIn(/^\[(?:coverage:)?report\]/, 'fail_under')
  return {
    addopts: valueIn(/^\[(?:tool:)?pytest\]/, 'addopts')?.slice(0, MAX_ADDOPTS),
    failUnder: floor ? parseFloat(floor) : undefined,
  }
}

const OWN_COVERAGE = '--no-cov --cov-fail-under --cov-config --cov-reset -c -o --override-ini -p --co --collect-only'

/** The percentage of coverage that the project's configuration demands of this call, if any. */
export function coverageFloor(args: Arguments, here: Folder): number | undefined {
  if (hasOption(args, OWN_COVERAGE)) return undefined
  const own = firstOf(foldersAround(here, args), (folder) => firstIn(folder, CONFIGS, 'addopts'))
  const addopts = own?.addopts ?? ''
  const measures = /--cov(?![\w-])/.test(addopts) || hasOption(args, '--cov')
  if (!measures || /--(?:no-cov|cov-reset)(?![\w-])/.test(addopts)) return undefined

  const flag = /--cov-fail-under[= ]\s*([\d.]+)/.exec(addopts)?.[1]
  // coverage.py reads its own settings where it runs.
  const source = flag ? own : firstIn(here, ['.coveragerc', 'setup.cfg', 'tox.ini', 'pyproject.toml'], 'failUnder')
  source?.folder.cite(source.name, 'sets the coverage floor', firstMatch(flag ? /--cov-fail-under/ : /fail_under/))
  const floor = Number(flag ?? source?.failUnder)
  return floor > 0 ? floor : undefined
}

type FoundConfig = Config & { folder: Folder; name: string }

/** The first of these files that has the key, or that is the tool's own and so counts even without it. */
function firstIn(folder: Folder, names: string[], key: keyof Config): FoundConfig | undefined {
  return firstOf(names, (name) => {
    const config = folder.read(name, name.endsWith('.toml') ? readToml : readIni)
    const counts = config && (config[key] !== undefined || /^\.?pytest\.|^\.coveragerc/.test(name))
    return counts ? { ...config, folder, name } : undefined
  })
}
