// Checkouts made to hurt. Each takes a size in bytes, and gives the files that fill it.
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

export const hostile = {
  'unclosed commands': flood('<automated>'),
  'unclosed commands in a verify': flood('<verify><automated>x\n', '<task>', '</automated>'),
  'unclosed commands in quotes': flood('x "<automated>"\n', '', '<automated></automated>'),
  'unclosed commands in mixed quotes': flood(`<automated>"'`, '<verify>', '</verify></automated>'),
  'unclosed tasks and actions': flood('<task><action>'),
  'stray end tags': flood('</action></files>', fill('<task>', 6000)),
  'unclosed names and files': flood('<name><files>', '<task>'),
  'unclosed attributes': flood('<task a="b" '),
  'comment openers': flood('<!--', '', '-->'),
  comments: flood('<!-- plan-probe-ignore a: b -->'),
  backticks: flood('` `` <task>'),
  'backtick runs': text((bytes) => numbered(Math.sqrt(bytes), (run) => `${'`'.repeat(run)} <verify>`).join('')),
  'white space': flood(' \t', '---\n', 'x<automated>cd gone</automated>'),
  'blank lines': flood('\n', '---\n', 'superseded\n---\n<automated>cd gone</automated>'),
  binary: text((bytes) => Uint8Array.from({ length: bytes }, (_, index) => (index * index) % 251)),
  'a long task name': text(
    (bytes) => `<task><name>${fill('n', bytes / 2)}</name>${fill('<automated>ls</automated>', bytes / 20)}`,
  ),
  'many commands on one line': flood(`<automated>cd gone</automated>${' '.repeat(100)}`),

  'nested subshells': commands('( '),
  'nested substitutions': commands('$('),
  'nested expansions': commands('${a:-'),
  'nested tests': commands('! ', '[[ ', '-f a ]]'),
  'nested wrappers': commands('env '),
  'nested shells': commands('env bash -c '),
  'a long chain': commands('cd a && cd .. && ', '', 'ls'),
  'a long chain below a promise': (bytes) => ({ [PLAN]: `<task><files>a/</files>${commands('cd a;')(bytes)[PLAN]}` }),
  'a long climb': commands('cd ..;'),
  'many alternatives': commands('a || ', '', 'cd b'),
  'many flags': commands('-C . ', 'make '),
  'many operands': commands('a/b.c ', 'grep x '),
  'a deep path': commands('a/', 'cd '),
  'a long name': commands('a', 'cd '),
  entities: commands('&amp;lt;', 'cd '),
  placeholders: commands('<a b', 'cd '),
  'braces and percent signs': commands('{%[a-b', 'cd '),

  'declared notes': declared('a ( '),
  'declared braces': declared(`${'{a,b}'.repeat(150)}\n`),
  'declared commas': declared(','),
  'declared quotes': declared(`${'"'.repeat(1000)}x\n`),
  'declared deep paths': declared(`${'a/'.repeat(500)}\n`),
  'a YAML alias bomb': text(() => {
    const levels = numbered(30, (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`)
    return plan(task('cd gone'), `a0: &a0 x\n${levels.join('\n')}\nfiles_modified: *a30`)
  }),
  'nested YAML': frontmatter('[', 'files_modified: '),
  'many YAML keys': frontmatter('path: a\n  ', 'must_haves:\n  '),

  'a cycle in depends_on': (bytes) => {
    const count = Math.floor(bytes / 1500)
    const needs = (index) =>
      plan(task(`cd made-${(index + 1) % count}`, `made-${index}/`), `wave: 1\ndepends_on: [${(index || count) - 1}]`)
    return Object.fromEntries(numbered(count, (index) => [planPath('01', index), needs(index)]))
  },
  'a glob that backtracks in .gitignore': () => ({
    '.gitignore': `${'*a'.repeat(30)}b\n${'**/a/'.repeat(20)}b\n`,
    [PLAN]: planOf(`cd ${'a'.repeat(200)}`, `cd ${'a/'.repeat(60)}`),
  }),
  'a glob that backtracks in a selector': () => ({
    'package.json': { name: 'a'.repeat(200), workspaces: [`${'*a'.repeat(30)}b`] },
    [`${'a'.repeat(200)}/package.json`]: {},
    [PLAN]: planOf(`pnpm -F "${'*a'.repeat(30)}b" test`),
  }),
}

export const hostileLinks = {
  'loops of links': () => ({
    a: link('b'),
    b: link('a'),
    self: link('.'),
    [planPath('02')]: link('02-01-PLAN.md'),
    [PLAN]: planOf('cd a', `cd ${'self/'.repeat(10_000)}`, 'npx vitest run x'),
  }),
}
