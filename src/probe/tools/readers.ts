// The programs that only read files.
import { grep, rg } from './grep.js'
import type { Tools } from './types.js'
import { paths } from './usages.js'

const reads = { core: true, clusters: true, effect: 'nothing', files: paths } as const

export const readers: Tools = {
  'grep egrep fgrep': grep,
  rg,
  ls: { ...reads, flags: { switch: '-A -F -R -S -a -d -h -l -r -s -t' }, files: { match: 'path', question: true } },
  cat: { ...reads, flags: { switch: '-A -n -s' } },
  wc: { ...reads, flags: { switch: '-c -l -m -w' } },
  'head tail': { ...reads, flags: { switch: '-f -q', value: '-c -n' } },
  jq: {
    ...reads,
    flags: {
      switch: '-S -c -e -j -r -s',
      pattern: '-f',
      standalone: '-n',
      elsewhere: '--arg --argjson --slurpfile --rawfile --args',
    },
    files: { match: 'path', skip: 1 },
  },
}
