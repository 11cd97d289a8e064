import { firstMatch } from '../../basics/citations.js'
import type { Folder, Manifest, ManifestKind, Tools } from './types.js'
import { always, targets, unlessOperand } from './usages.js'

/** What make's built-in rules make a program or an object from. */
const SOURCES = ['', '.c', '.cc', '.cpp', '.C', '.f', '.F', '.l', '.m', '.o', '.p', '.s', '.S', '.sh', '.y']

const buildsFromSource = (target: string, folder: Folder): boolean =>
  SOURCES.some((ending) => folder.has(target.replace(/\.o$/, '') + ending))

/** What lets a makefile make targets that it does not name. */
const OPEN_MAKEFILE = /^[ \t]*(?:-?s?include\b|\.DEFAULT[ \t]*:|\$[({]|\.RECIPEPREFIX)|\$[({]eval\b/m

function readMakefile(text: string): Manifest {
  const lines = text
    .replaceAll('\\\n', ' ')
    .split('\n')
    .filter((line) => !line.startsWith('\t'))
    .map((line) => line.replace(/#.*/, ''))
  const rules = lines.map((line) => /^([^:=]+):(?!:?=)(.*)/.exec(line) ?? [])
  const wordsOf = (text = ''): string[] => text.match(/[^\s&]+/g) ?? []
  const ruled = new Set(rules.flatMap(([, targets]) => wordsOf(targets)))
  const phony = rules.flatMap(([, targets, needs]) => (targets?.startsWith('.PHONY') ? wordsOf(needs) : []))
  const names = [...ruled, ...phony]
  const complete =
    names.length > 0 && !OPEN_MAKEFILE.test(lines.join('\n')) && !names.some((name) => /[%$*]|^\.\w+\.\w+$/.test(name))
  const withoutRule = new Set(complete ? phony.filter((name) => !ruled.has(name)) : [])
  return { scripts: new Map(names.map((name) => [name, null])), complete, withoutRule }
}

export const makefile: ManifestKind = {
  names: ['Makefile', 'makefile', 'GNUmakefile'],
  parents: 'never',
  read: readMakefile,
}

export function hasNoRule(target: string, folder: Folder): boolean {
  const name = makefile.names.findLast((each) => folder.has(each)) ?? ''
  if (!folder.read(name, readMakefile)?.withoutRule?.has(target)) return false
  const word = new RegExp(String.raw`(?<=\s)${target.replace(/\W/g, '\\$&')}(?=\s|$)`)
  folder.cite(name, 'names the target, and gives it no rule', firstMatch(word))
  return true
}

function readJustfile(text: string): Manifest {
  const lines = text.split('\n')
  const recipes = lines.flatMap((line) => {
    // An alias may stand for a recipe with parameters.
    const isVariable = /^(?:export +|set +)?[\w-]+ *:=|^set /.test(line)
    const [, name, parameters] =
      /^alias +([\w-]+) *(:=)/.exec(line) ?? (isVariable ? null : /^@?([\w-]+)( +[^ :])?/.exec(line)) ?? []
    return name === undefined ? [] : { name, takesArguments: parameters !== undefined }
  })
  return {
    scripts: new Map(recipes.map(({ name }) => [name, null])),
    complete: recipes.length > 0 && !lines.some((line) => /^(?:import|mod)\?? |^set fallback/.test(line)),
    takeArguments: new Set(recipes.flatMap(({ name, takesArguments }) => (takesArguments ? name : []))),
  }
}

export const make: Tools = {
  'make gmake': {
    core: true,
    blocks: true,
    clusters: true,
    manifest: makefile,
    environment: /\b(?:MAKEFILES=|(?:GNU)?MAKEFLAGS=)/,
    doesWithout: (args, folder) => targets(args).some(({ word }) => buildsFromSource(word.path, folder)),
    runsUnlisted: buildsFromSource,
    flags: {
      subdirectory: '-C --directory',
      elsewhere: '-f --file --makefile -E --eval',
      standalone: '-v --version -h --help',
      switch:
        '-B -L -R -S -d -e -i -j -k -n -p -q -r -s -t -w --always-make --dry-run --ignore-errors --jobs --just-print --keep-going --quiet --silent --trace',
      value: '-I -o -W',
    },
    needsManifest: always,
    scripts: targets,
  },

  just: {
    manifest: { names: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'], parents: 'ok', read: readJustfile },
    flags: {
      switch: '-n --dry-run -q --quiet -v --verbose --yes',
      elsewhere: '-f --justfile -d --working-directory -c --command --set',
      standalone: '-l --list --summary --dump --evaluate --fmt --init -s --show -g -V --version -h --help',
    },
    needsManifest: unlessOperand(/\//),
    scripts: (args) => (args.doubtful || !unlessOperand(/\/|::/)(args) ? [] : targets(args)),
  },

  ctest: { verifies: true },
  // They may write a Makefile where they run.
  'cmake emcmake qmake premake5 configure autogen.sh bootstrap perl': { core: true, effect: 'manifest' },
}
