import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import regexp from 'eslint-plugin-regexp'
import globals from 'globals'
import ts from 'typescript-eslint'

const toolkit = { regex: '^@actions/', message: 'Only src/action imports the Actions toolkit.' }
const shellParser = { regex: '^unbash', message: 'Only src/probe/shell imports the shell parser.' }
const system = { regex: '^node:(?!path$|util$)', message: 'The probe and the renderers are pure.' }
const layers = (...names) => ({ regex: `^\\.\\./(.*/)?(${names.join('|')})/`, message: 'Imports go one way.' })
const forbid = (files, ...patterns) => ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } })
const insideProbe = { regex: '/probe/(?!index\\.js$)', message: 'Import the probe through its index.' }
const outsideProbe = layers('action', 'cli', 'local', 'render', 'checkout', 'settings')
/** Inside the probe, a folder imports only from those before it. */
const PROBE = [
  ...['contract', 'plan', 'shell', 'tools', 'command', 'repo', 'promises', 'faults', 'ground', 'rules'],
  ...['check', 'change', 'drafts', 'report', 'runs'],
]

export default defineConfig(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { regexp },
    rules: {
      // A pull request chooses the text that these run on.
      'regexp/no-super-linear-backtracking': 'error',
      'regexp/no-super-linear-move': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['__tests__/**/*.ts'], extends: [ts.configs.recommended] },

  // action, cli, library -> local -> render, checkout, settings -> probe -> basics
  forbid('src/action/**', shellParser, insideProbe, layers('cli')),
  forbid('src/cli/**', toolkit, shellParser, insideProbe, layers('action')),
  forbid('src/library.ts', toolkit, shellParser, insideProbe, {
    regex: '^\\./(action|cli)/',
    message: 'Entry points stand side by side.',
  }),
  forbid('src/local/**', toolkit, shellParser, insideProbe, layers('action', 'cli')),
  forbid('src/{checkout,settings}/**', toolkit, shellParser, insideProbe, layers('action', 'cli', 'local', 'render')),
  forbid('src/render/**', toolkit, shellParser, system, insideProbe, layers('action', 'cli', 'local', 'checkout')),
  forbid('src/basics/**', toolkit, shellParser, system, outsideProbe, layers('probe')),
  forbid('src/probe/**', toolkit, shellParser, system, outsideProbe),
  ...PROBE.slice(0, -1).map((folder, index) => {
    const others = [toolkit, system, outsideProbe, layers(...PROBE.slice(index + 1))]
    return forbid(`src/probe/${folder}/**`, ...others, ...(folder === 'shell' ? [] : [shellParser]))
  }),
  {
    files: ['src/basics/**', 'src/probe/**', 'src/render/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'Date', 'performance', 'setTimeout', 'console'] },
  },
)
