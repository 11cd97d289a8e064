// Checkouts made to hurt. Each has its verdict, and a function from a size in bytes to the files that fill it.
// A verdict lists the rows' distinct reasons, then a part of the first read error.
import { PLAN, link, plan, planOf, planPath, task } from './plans.js'

const COMMAND_BYTES = 60_000
const fill = (piece, bytes) => piece.repeat(Math.floor(bytes / piece.length))
const text = (make) => (bytes) => ({ [PLAN]: make(bytes) })
const flood = (piece, before = '', after = '') => text((bytes) => before + fill(piece, bytes) + after)
/** Commands as long as the limit allows. */
const commands = (piece, before = '', after = '') =>
  text((bytes) => fill(`<automated>${before}${fill(piece, COMMAND_BYTES)}${after}</automated>\n`, bytes))
const declared = (piece) => text((bytes) => plan(task('cd gone', fill(piece, bytes))))
const frontmatter = (piece, key) => text((bytes) => plan(task('cd gone'), `${key}${fill(piece, bytes)}`))
const numbered = (count, make) => Array.from({ length: Math.floor(count) }, (_, index) => make(index))

const NOTHING = ''
const MISSING = 'missing_dir'

export const hostile = {
  'unclosed commands': [NOTHING, flood('<automated>')],
  'unclosed commands in a verify': [
    'not_applicable, never closed',
    flood('<verify><automated>x\n', '<task>', '</automated>'),
  ],
  'unclosed commands in quotes': [NOTHING, flood('x "<automated>"\n', '', '<automated></automated>')],
  'unclosed commands in mixed quotes': ['never closed', flood(`<automated>"'`, '<verify>', '</verify></automated>')],
  'unclosed tasks and actions': [NOTHING, flood('<task><action>')],
  'stray end tags': [NOTHING, flood('</action></files>', fill('<task>', 6000))],
  'unclosed names and files': [NOTHING, flood('<name><files>', '<task>')],
  'unclosed attributes': [NOTHING, flood('<task a="b" ')],
  'comment openers': [NOTHING, flood('<!--', '', '-->')],
  comments: [NOTHING, flood('<!-- plan-probe-ignore a: b -->')],
  backticks: [NOTHING, flood('` `` <task>')],
  'backtick runs': [
    NOTHING,
    text((bytes) => numbered(Math.sqrt(bytes), (run) => `${'`'.repeat(run)} <verify>`).join('')),
  ],
  'white space': [MISSING, flood(' \t', '---\n', 'x<automated>cd gone</automated>')],
  'blank lines': [MISSING, flood('\n', '---\n', 'superseded\n---\n<automated>cd gone</automated>')],
  binary: ['not UTF-8', text((bytes) => Uint8Array.from({ length: bytes }, (_, index) => (index * index) % 251))],
  'a long task name': [
    'not_applicable',
    text((bytes) => `<task><name>${fill('n', bytes / 2)}</name>${fill('<automated>ls</automated>', bytes / 20)}`),
  ],
  'many commands on one line': [MISSING, flood(`<automated>cd gone</automated>${' '.repeat(100)}`)],

  'nested subshells': ['nested deeper', commands('( ')],
  'nested substitutions': ['nested deeper', commands('$(')],
  'nested expansions': ['nested deeper', commands('${a:-')],
  'nested tests': ['not_applicable', commands('! ', '[[ ', '-f a ]]')],
  'nested wrappers': ['nested deeper', commands('env ')],
  'nested shells': ['not_applicable', commands('env bash -c ')],
  'nested functions': ['nested deeper', commands('f() ')],
  'escaped backticks': ['not_applicable', commands('`\\`')],
  'a long chain': [MISSING, commands('cd a && cd .. && ', '', 'ls')],
  'a long chain below a promise': [
    'characters in a path',
    (bytes) => ({ [PLAN]: `<task><files>a/</files>${commands('cd a;')(bytes)[PLAN]}` }),
  ],
  'a long climb': ['characters in a path', commands('cd ..;')],
  'many alternatives': ['unsupported_form', commands('a || ', '', 'cd b')],
  'many flags': ['no_manifest', commands('-C . ', 'make ')],
  'many operands': ['path_missing', commands('a/b.c ', 'grep x ')],
  'a deep path': [MISSING, commands('a/', 'cd ')],
  'a long name': [MISSING, commands('a', 'cd ')],
  entities: ['dynamic_path', commands('&amp;lt;', 'cd ')],
  placeholders: ['unsupported_form', commands('<a b', 'cd ')],
  'braces and percent signs': [MISSING, commands('{%[a-b', 'cd ')],

  'a long pipe of searches': ['checks_nothing', commands('grep -q a|', '', 'wc')],
  'many counts and tests': ['not_applicable', commands('n=$(grep -c a);[ $n = 1 ];')],
  'many logs': ['not_applicable', commands('test a >b;', '', 'ls b')],
  'patterns of open classes': ['invalid_arguments', commands(`grep '${'['.repeat(499)}';`)],
  'dictated comments': [
    'pending_creation',
    text((bytes) =>
      task(`${fill('! grep -q absent a.ts && ', 3000)}cat a.ts`, 'a.ts').replace(
        'Do it.',
        `\n\`\`\`\n${fill('// a\n', bytes / 50)}\`\`\`\n`,
      ),
    ),
  ],
  'things to create': [MISSING, text((bytes) => task('cd gone').replace('Do it.', fill('add a.b, ', bytes)))],

  'declared notes': [MISSING, declared('a ( ')],
  'declared braces': [MISSING, declared(`${'{a,b}'.repeat(150)}\n`)],
  'declared commas': [MISSING, declared(',')],
  'declared quotes': [MISSING, declared(`${'"'.repeat(1000)}x\n`)],
  'declared deep paths': [MISSING, declared(`${'a/'.repeat(500)}\n`)],
  'a YAML alias bomb': [
    MISSING,
    text(() => {
      const levels = numbered(30, (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`)
      return plan(task('cd gone'), `a0: &a0 x\n${levels.join('\n')}\nfiles_modified: *a30`)
    }),
  ],
  'nested YAML': [MISSING, frontmatter('[', 'files_modified: ')],
  'many YAML keys': [MISSING, frontmatter('path: a\n  ', 'must_haves:\n  ')],

  'a cycle in depends_on': [
    'pending_creation',
    (bytes) => {
      const count = Math.floor(bytes / 1500)
      const needs = (index) =>
        plan(task(`cd made-${(index + 1) % count}`, `made-${index}/`), `wave: 1\ndepends_on: [${(index || count) - 1}]`)
      return Object.fromEntries(numbered(count, (index) => [planPath('01', index), needs(index)]))
    },
  ],
  'a glob that backtracks in .gitignore': [
    MISSING,
    () => ({
      '.gitignore': `${'*a'.repeat(30)}b\n${'**/a/'.repeat(20)}b\n`,
      [PLAN]: planOf(`cd ${'a'.repeat(200)}`, `cd ${'a/'.repeat(60)}`),
    }),
  ],
  'a glob that backtracks in a selector': [
    'workspace_missing',
    () => ({
      'package.json': { name: 'a'.repeat(200), workspaces: [`${'*a'.repeat(30)}b`] },
      [`${'a'.repeat(200)}/package.json`]: {},
      [PLAN]: planOf(`pnpm -F "${'*a'.repeat(30)}b" test`),
    }),
  ],
}

export const hostileLinks = {
  'loops of links': [
    'missing_dir, path_missing, a loop',
    () => ({
      a: link('b'),
      b: link('a'),
      self: link('.'),
      [planPath('02')]: link('02-01-PLAN.md'),
      [PLAN]: planOf('cd a', `cd ${'self/'.repeat(10_000)}`, 'npx vitest run x'),
    }),
  ],
}
