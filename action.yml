name: plan-probe
description: Checks the verify commands in PLAN.md files without running them. Fails only on a proof.
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: Lists the changed files and creates the check run.
    default: ${{ github.token }}
  path:
    description: The checkout, relative to the workspace.
    default: .
  checks:
    description: '`core` or `extended`. Empty means the settings file, else `core`.'
    default: ''
  scope:
    description: '`changed`, `affected`, `new` or `all`. Empty means the settings file, else `changed`.'
    default: ''
  plans:
    description: Patterns for the plan files or their folders, one a line. Empty means the settings file, else the standard plan names.
    default: ''
  project-root:
    description: Where commands start. Empty means the settings file, else the folder that holds the plan's `.planning`.
    default: ''
  root-aliases:
    description: Path prefixes that mean the repository root, one a line. Empty means the settings file.
    default: ''
  ignore:
    description: Reasons to silence everywhere, separated by commas or lines. Empty means the settings file.
    default: ''
  severity:
    description: 'One `reason: level` a line, with `off`, `warning` or `blocker`. Empty means the settings file.'
    default: ''
  check-name:
    description: The name of the check run.
    default: plan-probe
  report-path:
    description: Where to write the JSON report. Empty means a file under `RUNNER_TEMP`.
    default: ''
  sarif-path:
    description: Where to write SARIF 2.1.0 as well. Empty means nowhere.
    default: ''
  upload-artifact:
    description: Whether to upload the JSON report.
    default: 'true'
  artifact-name:
    description: The name of that artifact.
    default: plan-probe-report
  retention-days:
    description: How long to keep it. Empty means the repository's setting.
    default: ''

outputs:
  status:
    description: '`broken`, `unresolvable`, `pending_creation`, `ok` or `not_applicable`.'
  blockers:
    description: How many commands have a blocker.
  warnings:
    description: How many commands have a warning and no blocker.
  commands:
    description: How many commands were read.
  report-path:
    description: The absolute path of the JSON report.
  artifact-id:
    description: The id of the uploaded artifact. Empty if there is none.

runs:
  using: node24
  main: dist/action/index.js
