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
const outsideProbe = layers('action', 'cli', 'request', 'render', 'checkout', 'settings')
/** Inside the probe, a folder imports only from those before it. */
const PROBE = ['basics', 'plan', 'shell', 'tools', 'command', 'repo', 'promises', 'faults', 'ground', 'rules', 'report']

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

  // action, cli, library -> request -> render, checkout, settings -> probe
  forbid('src/action/**', shellParser, layers('cli')),
  forbid('src/cli/**', toolkit, shellParser, layers('action')),
  forbid('src/library.ts', toolkit, shellParser, {
    regex: '^\\./(action|cli)/',
    message: 'Entry points stand side by side.',
  }),
  forbid('src/request/**', toolkit, shellParser, layers('action', 'cli')),
  forbid('src/{checkout,settings}/**', toolkit, shellParser, layers('action', 'cli', 'request', 'render')),
  forbid('src/render/**', toolkit, shellParser, system, layers('action', 'cli', 'request', 'checkout')),
  forbid('src/probe/**', toolkit, shellParser, system, outsideProbe),
  ...PROBE.slice(0, -1).map((folder, index) => {
    const others = [toolkit, system, outsideProbe, layers(...PROBE.slice(index + 1))]
    return forbid(`src/probe/${folder}/**`, ...others, ...(folder === 'shell' ? [] : [shellParser]))
  }),
  {
    files: ['src/probe/**', 'src/render/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'Date', 'performance', 'setTimeout', 'console'] },
  },
)
