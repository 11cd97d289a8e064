// grep and ripgrep: their rows, and the one reading of a call that all rules share.
import type { Word } from '../shell/word.js'
import { type Dialect, hasUnmatchedBracket } from './grep-pattern.js'
import type { Arguments, Rejection, Tool } from './types.js'
import { hasOption } from './usages.js'

/** A search, as its command line states it. */
export interface Grep {
  dialect: Dialect
  /** Those that are known: none of them holds a variable. */
  patterns: Word[]
  files: Word[]
  has: (option: keyof typeof OPTIONS) => boolean
}

const OPTIONS = {
  quiet: '-q --quiet --silent',
  count: '-c --count',
  inverted: '-v --invert-match',
  anyCase: '-i --ignore-case',
  wholeWords: '-w --word-regexp',
  wholeLines: '-x --line-regexp',
  recursive: '-r -R --recursive',
}

const DIALECTS: Record<string, Dialect> = {
  '-E --extended-regexp': 'extended',
  '-F --fixed-strings': 'fixed',
  '-P --perl-regexp --pcre2': 'perl',
}
const DEFAULT_DIALECTS: Record<string, Dialect> = { grep: 'basic', egrep: 'extended', fgrep: 'fixed', rg: 'ripgrep' }

/** grep's long options. It takes any abbreviation too. */
const LONG_OPTIONS =
  'after-context basic-regexp before-context binary-files byte-offset color colour context count dereference-recursive devices ' +
  'directories exclude-dir exclude-from extended-regexp files-with-matches files-without-match fixed-regexp fixed-strings ' +
  'group-separator help ignore-case include initial-tab invert-match label line-buffered line-number line-regexp max-count ' +
  'no-filename no-group-separator no-ignore-case no-messages null-data only-matching perl-regexp quiet recursive regexp silent ' +
  'text unix-byte-offsets version with-filename word-regexp'

export function readGrep(program: string, args: Arguments): Grep | undefined {
  const byDefault = DEFAULT_DIALECTS[program]
  if (!byDefault) return undefined
  const { options, operands, doubtful, flags } = args
  // For rg, -E names an encoding.
  const chosen = Object.entries(DIALECTS).find(
    ([names]) => hasOption(args, names) && !(program === 'rg' && names.startsWith('-E')),
  )
  const given = options.flatMap(({ name, value }) => (name === '-e' || name === '--regexp' ? (value ?? []) : []))
  const patterns = flags.has('pattern') ? given : operands.slice(0, 1)
  return {
    dialect: chosen?.[1] ?? byDefault,
    patterns: doubtful ? [] : patterns.filter(({ expands }) => !expands),
    files: operands.slice(flags.has('pattern') ? 0 : 1),
    has: (option) => hasOption(args, OPTIONS[option]) || (option === 'recursive' && program === 'rg'),
  }
}

/** A pattern that starts with dashes, where no flag could be meant: it is quoted, and no pattern is left without it. */
function patternAsOption(args: Arguments, program: string): Word | undefined {
  const { options, operands, flags } = args
  const isOption = (name: string): boolean => LONG_OPTIONS.split(' ').some((known) => known.startsWith(name.slice(2)))
  const found = options.find(({ word, name, role, value }) => {
    const isQuoted = /["']/.test(word.source.text.charAt(word.pos))
    if (!isQuoted || word.expands || flags.has('pattern')) return false
    if (!name.startsWith('--')) return /^-[^\w.]/.test(name)
    // rg has too many flags to list. But a flag, and then only a file, leaves it no pattern.
    return program === 'rg' ? !role && operands.length === 0 && /\/|\.\w+$/.test(value?.value ?? '') : !isOption(name)
  })
  return found?.word
}

const rejects: Rejection[] = [
  { of: patternAsOption, why: 'it starts with a dash, so it is read as an option and not as the pattern' },
  {
    of(args, program) {
      const { dialect = 'fixed', patterns = [] } = readGrep(program, args) ?? {}
      return patterns.find(({ value }) => hasUnmatchedBracket(value, dialect))
    },
    why: 'in the dialect that it is read in, the pattern has an unmatched bracket',
  },
]

export const grep: Tool = {
  core: true,
  clusters: true,
  flags: {
    switch:
      '-E -F -G -P -H -I -L -R -U -Z -a -b -c -h -i -l -n -o -q -r -s -v -w -x -z --quiet --silent --count --recursive ' +
      '--ignore-case --invert-match --line-number --fixed-strings --extended-regexp --perl-regexp --word-regexp --line-regexp',
    value: '-A -B -C -m -d -D --include --exclude --exclude-dir',
    pattern: '-e -f --regexp --file',
  },
  effect: 'nothing',
  files: { match: 'path', skip: 1 },
  rejects: [
    ...rejects,
    {
      of: (args, program) => readGrep(program, args)?.files.find(({ value }) => /^(?:==?|!=)$/.test(value)),
      why: 'it compares nothing, and takes that word for a file',
    },
  ],
}

export const rg: Tool = {
  ...grep,
  flags: {
    switch:
      '-F -H -I -L -N -P -S -U -c -i -l -n -o -q -s -u -v -w -x --count --quiet --hidden --include-zero --fixed-strings --multiline',
    value: '-A -B -C -E -M -T -d -g -j -m -r -t --glob --iglob --type --max-count --max-depth --replace',
    pattern: '-e -f --regexp --file',
    standalone: '--files --type-list',
  },
  rejects,
}
