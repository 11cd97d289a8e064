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
  const isTool = mayBeBinary && isInstalledTool(word.value)
  const advisory = mayBeBinary && USUAL_SCRIPT.test(word.value)
  const optional = args.words.some(({ value }) => value === '--if-present')
  const passed: Script['passed'] = (folder) => pass(args.words.slice(args.words.indexOf(word) + 1), args, folder)
  return [{ word, mayBeBinary, isTool, advisory, optional, passed }]
}

type Scripts = (args: Arguments) => Script[]

export function namedScript(pass: Passing): Scripts {
  return (args) => script(args.subcommand, args, pass)
}

export function firstScript(pass: Passing, mayBeBinary = false): Scripts {
  return (args) => script(args.doubtful ? undefined : args.operands[0], args, pass, mayBeBinary)
}

export const scriptOrBinary = (pass: Passing): Scripts => firstScript(pass, true)
