// What the CLI says about itself: --help and `explain`.
import { readFileSync } from 'node:fs'
import { decode } from '../basics/text.js'
import { REASONS, REASON_NAMES, SETTINGS_FILE } from '../probe/index.js'
import { oneOf } from '../settings/entry.js'
import { DECLARATIONS } from '../settings/table.js'

const settings = DECLARATIONS.map(({ flag: [name, value], about, shape }) => {
  return `  ${`--${name} ${value}`.padEnd(25)}${about}${shape === 'one' ? '' : '; repeatable'}`
})

export const HELP = `Checks the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe init [--hook] [--gsd]            write ${SETTINGS_FILE}, and an agent's hook or GSD's skills
  plan-probe hook                             an agent's hook: reads its event, and tells it of the findings
  plan-probe explain [REASON]                 what a finding means
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too
  plan-probe gsd-step --phase N               what GSD runs after planning: shows blockers, counts warnings

Options
  --phase N                one phase: 3, 03, 2.1, 12a, 1-02, CK-07 or a folder's name
  --ws NAME                the phase's workstream (default: GSD_WORKSTREAM)
  --dir DIR                for check, a folder of plans in place of N
  --since REF              the plans changed since a git ref, uncommitted ones too
  --staged                 the plans that the next commit changes, against what is staged
  --draft                  the plans in PATH as the hook sees them
  --gate                   like --draft, but a dependency that is not written yet excuses nothing
  --agent NAME             for init --hook: claude (default), codex, gemini, copilot or opencode; repeatable
  --executed               with no PATH and no change: list the warnings of executed plans too
  --if-plan                take each PATH as a file that may be a plan, and pass over the others
  --format FORMAT          text (default), json or sarif
  --root DIR               the repository root (default: the git top level, else this folder)
  --workspace DIR          what the probe may look at (default: the repository root)
  --debug                  show the stack of an error
  -h, --help               show this text
  -V, --version            show the version

Settings, each of which replaces its key in ${SETTINGS_FILE}
${settings.join('\n')}

Examples
  plan-probe --since origin/main --checks extended
  plan-probe --phase 3 --checks extended --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --severity script_missing=blocker --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`

/** The bundler ships this page beside the CLI. */
const MANUAL = new URL('reasons.md', import.meta.url)

/** A reason's section of the manual; with no reason, the list of them. */
export function explainReason(name: string | undefined): string {
  if (name === undefined) {
    const lines = REASON_NAMES.map(
      (reason) => `${reason.padEnd(24)}${REASONS[reason].severity.padEnd(9)}${REASONS[reason].summary}`,
    )
    return `${lines.join('\n')}\n\n\`plan-probe explain REASON\` gives an example and the details.\n`
  }
  const reason = oneOf({ where: 'The reason', value: name }, REASON_NAMES)
  const sections = decode(readFileSync(MANUAL)).split(/^## /m)
  const section = sections.find((text) => text.startsWith(`${reason}\n`)) ?? ''
  const plain = section
    .replace(/^(````?)\w*\n(.*?)^\1\n/gms, (_, _fence, code: string) => code.replace(/^(?=.)/gm, '    '))
    .replaceAll(/^\|.*/gm, (row) => row.replaceAll('\\|', '|'))
    .replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g, '$1$2')
  return `${plain.trim()}\n`
}
