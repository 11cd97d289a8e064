import type { Tools } from './types.js'

export const system: Tools = {
  'bash sh zsh': {
    clusters: true,
    flags: { switch: '-e -l -n -u -v -x --login --norc', value: '-o -O', standalone: '-s' },
    commands: { '-c': { shell: true, stopsAtOperand: true } },
    files: { match: 'path', firstOnly: true },
  },

  env: {
    flags: { switch: '-i', value: '-u --unset', elsewhere: '-S', 'opaque-directory': '-C --chdir' },
    wraps: 0,
  },
  time: { flags: { switch: '-p -v', value: '-f -o' }, wraps: 0 },
  timeout: { flags: { switch: '--foreground --preserve-status', value: '-k --kill-after -s --signal' }, wraps: 1 },
  rtk: { unverified: true, commands: { proxy: { wraps: 0 } }, wraps: 0 },

  git: {
    directoriesAdd: true,
    flags: { directory: '-C', value: '-c --git-dir --work-tree', switch: '-P -p' },
    commands: {
      'clone init checkout switch restore submodule worktree apply stash pull merge': {
        effect: 'anything',
        stopsHere: true,
      },
      'rev-parse diff log show status grep ls-files check-ignore': { effect: 'nothing', stopsHere: true },
    },
    stopsAtOperand: true,
  },

  'grep egrep fgrep': {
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
  },

  // A test does not create what it names, but it shows that the command knows the path may be absent.
  'test [': {
    effect: 'named',
    commands: { '-f': { effect: 'named', files: { match: 'path', firstOnly: true, question: true } } },
    stopsAtOperand: true,
  },

  'mkdir touch tee cp mv ln': { effect: 'writes' },
  'tar unzip rsync degit': { effect: 'anything' },
  'echo printf cat head tail wc ls pwd diff cmp rg jq true false : set export sleep exit': { effect: 'nothing' },
}
