import type { Arguments, Script, Tools } from './types.js'
import { always } from './usages.js'

/** What make's built-in rules make a program or an object from. */
const SOURCES = ['', '.c', '.cc', '.cpp', '.C', '.f', '.F', '.l', '.m', '.o', '.p', '.s', '.S', '.sh', '.y']

const targets = ({ operands }: Arguments): Script[] =>
  operands.flatMap((word) => (/=|^\d+$/.test(word.value) ? [] : { word }))

export const make: Tools = {
  'make gmake': {
    core: true,
    blocks: true,
    clusters: true,
    directoriesAdd: true,
    manifest: { names: ['Makefile', 'makefile', 'GNUmakefile'], parents: 'never' },
    environment: /\b(?:MAKEFILES=|(?:GNU)?MAKEFLAGS=)/,
    doesWithout: (args, folder) =>
      targets(args).some(({ word }) => SOURCES.some((ending) => folder.has(word.path.replace(/\.o$/, '') + ending))),
    flags: {
      directory: '-C --directory',
      elsewhere: '-f --file --makefile -E --eval',
      standalone: '-v --version -h --help',
      switch:
        '-B -L -R -S -d -e -i -j -k -n -p -q -r -s -t -w --always-make --dry-run --ignore-errors --jobs --just-print --keep-going --quiet --silent --trace',
      value: '-I -o -W',
    },
    needsManifest: always,
    scripts: targets,
  },

  // They may write a Makefile where they run.
  'cmake emcmake qmake premake5 configure autogen.sh bootstrap perl': { core: true, effect: 'manifest' },
}
