// pytest's row, and what its configuration says about plugins and coverage.
import { parse as parseToml } from 'smol-toml'
import { dig, firstOf, stringsOf } from '../basics/collections.js'
import { isAbsolute } from '../basics/paths.js'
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

const CONFIGS = ['pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']
const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile', 'requirements.txt', 'requirements-dev.txt']
const OTHER_LISTS =
  /\.lock$|^(?:.*requirements.*|constraints)\.(?:txt|in)$|^environment.*\.ya?ml$|^(?:conftest\.py|Dockerfile.*|.*\.ini)$/i

export const pytest: Tool = {
  verifies: true,
  clusters: true,
  flags: {
    switch: '-x -q -v -s -l --quiet --verbose --exitfirst --co --collect-only --lf --ff --disable-warnings',
    value: '-k -m -n -p -c -o -r -W --tb --maxfail --rootdir --ignore --deselect --durations --timeout',
    standalone: '--pyargs -h --help --version',
  },
  files: { match: 'path', locator: /::.*/s },
  rejects: Object.entries(PLUGINS).map(([plugin, flags]) => ({
    of: flags,
    why: `that flag comes with ${plugin}, which no manifest, lockfile or plan names`,
    when: (folder, args, planSays) => !planSays(plugin) && lacksPlugin(plugin, flags, foldersAround(folder, args)),
  })),
}

/** Above the first test that is named, and above where pytest runs. */
function foldersAround(here: Folder, { operands: [first] }: Arguments): Folder[] {
  const isLiteral = first && !isAbsolute(first.path) && !isDynamic(first.path)
  return [...(isLiteral ? here.at(first.path.replace(/::.*/s, '')).upward() : []), ...here.upward()]
}

/** Python takes `pytest_cov` and `Pytest.Cov` for the same name. */
const readWords = (text: string): Set<string> =>
  new Set(
    text
      .toLowerCase()
      .replace(/[_.](?=[a-z])/g, '-')
      .match(/[a-z-]+/g),
  )

/** With no manifest in sight, nothing is known of what is installed. A `conftest.py` may add the flag itself. */
function lacksPlugin(plugin: string, flags: string, folders: Folder[]): boolean {
  const lists = folders.flatMap((folder) => {
    const others = folder.names().filter((name) => OTHER_LISTS.test(name))
    const below = folder
      .at('requirements')
      .names()
      .map((name) => `requirements/${name}`)
    return [...MANIFESTS, ...others, ...below].flatMap((name) => {
      const words = folder.read(name, readWords)
      return words || folder.has(name) ? { words, isManifest: !/conftest|Dockerfile|\.ini$/.test(name) } : []
    })
  })
  const signs = [plugin, ...flags.split(' ').filter((flag) => flag.startsWith('--'))]
  return (
    lists.some(({ isManifest }) => isManifest) &&
    lists.every(({ words }) => words && !signs.some((sign) => words.has(sign)))
  )
}

interface Config {
  /** Undefined if the file does not configure pytest. */
  addopts: string | undefined
  failUnder: number | undefined
}

function readToml(text: string): Config {
  const tool = dig(parseToml(text), 'tool')
  const options = dig(tool, 'pytest', 'ini_options') ?? dig(tool, 'pytest')
  const floor = dig(tool, 'coverage', 'report', 'fail_under')
  return {
    addopts: options === undefined ? undefined : stringsOf([dig(options, 'addopts')].flat()).join(' '),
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
  return { addopts: valueIn(/^\[(?:tool:)?pytest\]/, 'addopts'), failUnder: floor ? parseFloat(floor) : undefined }
}

/** The percentage of coverage that the project's configuration demands of this call, if any. */
export function coverageFloor(args: Arguments, here: Folder): number | undefined {
  if (
    hasOption(args, '--no-cov --cov-fail-under --cov-config --cov-reset -c -o --override-ini -p --co --collect-only')
  ) {
    return undefined
  }
  const configsIn = (folder: Folder, names: string[]): Config[] =>
    names.flatMap((name) => folder.read(name, name.endsWith('.toml') ? readToml : readIni) ?? [])

  const addopts =
    firstOf(foldersAround(here, args), (folder) => firstOf(configsIn(folder, CONFIGS), (config) => config.addopts)) ??
    ''
  if (/--no-cov(?![\w-])/.test(addopts) || !(/--cov(?![\w-])/.test(addopts) || hasOption(args, '--cov'))) {
    return undefined
  }
  // coverage.py reads its own settings where it runs.
  const floor =
    /--cov-fail-under[= ]\s*([\d.]+)/.exec(addopts)?.[1] ??
    firstOf(configsIn(here, ['.coveragerc', 'setup.cfg', 'tox.ini', 'pyproject.toml']), (config) => config.failUnder)
  return Number(floor) > 0 ? Number(floor) : undefined
}
