- id: plan-probe
  name: plan-probe
  description: Checks the verify commands of the plans that a commit changes, without running them. With the scope `affected` or `new`, also of those that it breaks.
  language: node
  entry: plan-probe --staged
  # Under those scopes, a commit that only deletes a folder can break a plan, and has no file to pass.
  always_run: true
  pass_filenames: false
  # A warning does not fail the hook, and pre-commit hides what a passing hook prints.
  verbose: true

- id: plan-probe-files
  name: plan-probe (files)
  description: Checks the verify commands of the plans among the given files. For `pre-commit run --all-files`.
  language: node
  entry: plan-probe --if-plan
  files: (?i)\.md$
  require_serial: true
  verbose: true
