// The programs that only read files.
import type { Tool, Tools } from './types.js'
import { paths } from './usages.js'

const reads = { core: true, clusters: true, effect: 'nothing', files: paths } as const

export const grep: Tool = {
  core: true,
  clusters: true,
  flags: {
    switch:
      '-E -F -G -P -H -I -L -R -U -Z -a -b -c -h -i -l -n -o -q -r -s -v -w -x -z --quiet --count --recursive ' +
      '--ignore-case --invert-match --line-number --fixed-strings --extended-regexp',
    value: '-A -B -C -m -d -D --include --exclude --exclude-dir',
    pattern: '-e -f --regexp --file',
  },
  effect: 'nothing',
  files: { match: 'path', skip: 1 },
  rejects: [
    {
      of: (args) =>
        args.operands.slice(args.flags.has('pattern') ? 0 : 1).find(({ value }) => /^(?:==?|!=)$/.test(value)),
      why: 'it compares nothing, and takes that word for a file',
    },
  ],
}

export const rg: Tool = {
  ...reads,
  flags: {
    switch:
      '-F -H -I -L -N -P -S -U -c -i -l -n -o -q -s -u -v -w -x --count --quiet --hidden --fixed-strings --multiline',
    value: '-A -B -C -E -M -T -d -g -j -m -r -t --glob --iglob --type --max-count --max-depth --replace',
    pattern: '-e -f --regexp --file',
    standalone: '--files --type-list',
  },
  files: { match: 'path', skip: 1 },
}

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
