// Runs the committed Action bundle on a sample pull request, against the stand-in GitHub that the tests use.
import { runAction } from '../__tests__/support/action.js'
import { sampleFiles, samplePlans, sampleWork } from '../__tests__/support/sample.js'

const { exit, annotations, summary, outputs, github, stdout, stderr } = await runAction({
  files: sampleFiles,
  plans: { ...samplePlans, ...sampleWork },
  inputs: { checks: 'extended' },
  uploads: true,
})
const [checkRun] = github.checkRuns
const [artifact] = github.artifacts
if (!checkRun || !artifact) throw new Error(`The Action did not finish:\n${stdout}${stderr}`)

console.log(`── Check run "${checkRun.name}": ${checkRun.conclusion}\n`)
for (const { annotation_level: level, path, start_line: line, title, message } of annotations) {
  console.log(`${level} at ${path}:${line} (${title})\n  ${message}\n`)
}
console.log(`── Job summary\n\n${summary}`)
console.log(`── Report\n\n${outputs['report-path']}\nUploaded as the artifact "${artifact.name}".\n`)
console.log(
  `The step exited with ${exit}: the pull request executes the sample plan, which has ${outputs.blockers} blocker.`,
)
