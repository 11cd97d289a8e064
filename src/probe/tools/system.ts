import { FAILURE_WORD } from '../shell/steps.js'
import type { Word } from '../shell/word.js'
import { grep, rg } from './grep.js'
import type { Tools } from './types.js'
import { checksOneFile, hasOption, paths, programFile, runsProgram, testsFiles } from './usages.js'

export const system: Tools = {
  'bash sh zsh': {
    core: true,
    blocks: true,
    clusters: true,
    flags: { switch: '-e -l -n -u -v -x --login --norc', value: '-o -O', standalone: '-s' },
    commands: { '-c': { wraps: 'shell' } },
    files: programFile,
    rejects: [checksOneFile('-n')],
  },

  shellcheck: { flags: { switch: '-x -a', value: '-e -s -S -f -P' }, ...testsFiles },
  Rscript: { flags: { switch: '--vanilla', elsewhere: '-e' }, files: programFile },

  env: {
    core: true,
    blocks: true,
    flags: { switch: '-i', value: '-u --unset', elsewhere: '-S', 'opaque-directory': '-C --chdir' },
    wraps: 0,
  },
  time: { core: true, blocks: true, flags: { switch: '-p -v', value: '-f -o' }, wraps: 0 },
  timeout: {
    core: true,
    blocks: true,
    flags: { switch: '--foreground --preserve-status', value: '-k --kill-after -s --signal' },
    wraps: 1,
  },
  command: { blocks: true, flags: { switch: '-p', standalone: '-v -V' }, wraps: 0 },
  rtk: { core: true, commands: { proxy: runsProgram }, wraps: 0 },

  git: {
    core: true,
    blocks: true,
    flags: { subdirectory: '-C', value: '-c --git-dir --work-tree', switch: '-P -p' },
    commands: {
      'clone init checkout switch restore submodule worktree apply stash pull merge': {
        effect: 'anything',
        flagsEnd: 'here',
      },
      'rev-parse diff log show status grep ls-files check-ignore': { effect: 'nothing', flagsEnd: 'here' },
    },
    flagsEnd: 'operand',
  },

  'test [': {
    core: true,
    effect: 'nothing',
    commands: { '-f': { files: { match: 'path', firstOnly: true, question: true } } },
    flagsEnd: 'operand',
  },

  'mkdir touch tee cp mv ln': { core: true, effect: 'writes' },
  'tar unzip rsync degit': { core: true, blocks: true, effect: 'anything' },
  'echo printf pwd stat diff cmp true false : set export sleep exit': { core: true, effect: 'nothing' },
}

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
    onlyPrints: (args) => (hasOption(args, '-e --exit-status') ? undefined : args.words.find(endsInComparison)),
  },
  sed: {
    clusters: true,
    flags: { switch: '-E -n -r -s -z --quiet', pattern: '-e -f --expression --file' },
    reads: { match: 'path', skip: 1 },
  },
  'awk gawk': {
    clusters: true,
    flags: { value: '-F -v', pattern: '-f' },
    reads: { match: 'path', skip: 1, only: /^[^=]*$/ },
    onlyPrints: ({ words }) =>
      words.find(({ value }) => /\bprint/.test(value) && FAILURE_WORD.test(value) && !/\bexit\b/.test(value)),
  },
}

/** For a program of jq. A comparison in brackets, as in `select(.a == 1)`, chooses and gives no verdict. */
function endsInComparison({ value }: Word): boolean {
  let depth = 0
  let last = ''
  for (const token of value.match(/"[^"]*"|./gs) ?? []) {
    depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token))
    if (depth === 0 && !token.startsWith('"')) last = token === '|' ? '' : last + token
  }
  return /[=!]=|[<>]/.test(last) && !/\b(?:if|error|halt_error)\b/.test(value)
}
