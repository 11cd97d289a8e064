- id: plan-probe
  name: plan-probe
  description: Checks the verify commands of the plans that a commit changes or breaks, without running them.
  language: node
  entry: plan-probe --staged
  # A commit that only deletes a folder can break a plan, and has no file to pass.
  always_run: true
  pass_filenames: false
