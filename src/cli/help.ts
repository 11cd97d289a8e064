export const HELP = `Checks the targets of the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too

Options
  --phase N              one phase: 3, 03, 2.1, 12a, CK-07 or a folder's name
  --ws NAME              the phase's workstream (default: GSD_WORKSTREAM)
  --dir DIR              for check, a folder of plans in place of N
  --since REF            the plans changed since a git ref, uncommitted ones too
  --checks LEVEL         core (default) or extended
  --format FORMAT        text (default), json or sarif
  --root DIR             the repository root (default: the git top level, else this folder)
  --workspace DIR        what the probe may look at (default: the repository root)
  --project-root DIR     where commands start (default: the folder that holds the plan's .planning)
  --root-alias PREFIX    a path prefix that means the repository root; repeatable
  --ignore REASON        silence a reason everywhere; repeatable
  -h, --help             show this text
  -V, --version          show the version

Examples
  plan-probe --since origin/main --checks extended
  plan-probe --phase 3 --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --format json
  plan-probe prior 4 --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`
