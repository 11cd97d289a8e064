// Which word of a package manager's command line names a script, and which words reach that script.
import type { Word } from '../shell/word.js'
import { isInstalledTool } from './javascript.js'
import { majorsOf } from './package-json.js'
import type { Arguments, Folder, Script } from './types.js'
import { withoutFirstDashes } from './usages.js'

/** Names that are scripts wherever they are used, though a binary could have them. */
const USUAL_SCRIPT = /^(?:type-?check|check-types|lint|build|check|format|e2e|coverage|dev)$/

/** Which of the words after a script's name reach it. */
type Passing = (after: Word[], args: Arguments, folder: Folder) => readonly Word[]

export const passing = {
  // npm keeps each flag that stands before `--`, but not the word after it.
  npm: (after, { operands, unplaced, rest }) => {
    const positional = new Set([...operands, ...unplaced, ...rest.slice(1)])
    return after.filter((word) => positional.has(word))
  },
  pnpm: (after) => after,
  // After `test`, version 9 drops the `--`, and later ones pass it on. If it is not known which, no flag is sure to arrive.
  pnpmTest: (after, _, folder) => {
    const { lowest, highest } = majorsOf('pnpm', folder)
    if (lowest >= 10) return after
    const dashes = after.findIndex(({ value }) => value === '--')
    const flag = after.findIndex(({ value }, index) => index > dashes && value.startsWith('-'))
    return withoutFirstDashes(highest <= 9 || dashes < 0 || flag < 0 ? after : after.slice(0, flag))
  },
  yarn: (after, _, folder) =>
    folder.upward().some((above) => above.has('.yarnrc.yml')) ? after : withoutFirstDashes(after),
  bun: (after) => (after[0]?.value === '--' ? after.slice(1) : after),
  turbo: (_, { rest }) => rest.slice(1),
} satisfies Record<string, Passing>

function script(word: Word | undefined, args: Arguments, pass: Passing, mayBeBinary = false): Script[] {
  if (!word || /^\/|#/.test(word.value)) return []
  return [
    {
      word,
      mayBeBinary,
      isTool: mayBeBinary && isInstalledTool(word.value),
      advisory: mayBeBinary && USUAL_SCRIPT.test(word.value),
      optional: args.words.some(({ value }) => value === '--if-present'),
      passed: (folder) => pass(args.words.slice(args.words.indexOf(word) + 1), args, folder),
    },
  ]
}

type Scripts = (args: Arguments) => Script[]

const first = ({ operands, doubtful }: Arguments): Word | undefined => (doubtful ? undefined : operands[0])
export const namedScript =
  (pass: Passing): Scripts =>
  (args) =>
    script(args.subcommand, args, pass)
export const firstScript =
  (pass: Passing): Scripts =>
  (args) =>
    script(first(args), args, pass)
export const scriptOrBinary =
  (pass: Passing): Scripts =>
  (args) =>
    script(first(args), args, pass, true)
