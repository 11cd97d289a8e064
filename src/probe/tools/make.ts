import type { Tools } from './types.js'
import { always } from './usages.js'

export const make: Tools = {
  'make gmake': {
    core: true,
    blocks: true,
    clusters: true,
    directoriesAdd: true,
    manifest: { names: ['Makefile', 'makefile', 'GNUmakefile'], parents: 'never' },
    environment: /\bMAKEFILES=/,
    flags: {
      directory: '-C --directory',
      elsewhere: '-f --file --makefile -E --eval',
      standalone: '-v --version -h --help',
      switch: '-B -e -i -j -k -n -q -r -s -t -w --silent --dry-run --keep-going',
      value: '-I -o -W',
    },
    needsManifest: always,
  },

  // They may write a Makefile where they run.
  'cmake emcmake qmake premake5 configure autogen.sh bootstrap perl': { core: true, effect: 'manifest' },
}
