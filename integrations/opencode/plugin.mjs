// Written by `plan-probe init`. OpenCode has no command hooks, so this runs `plan-probe hook` after each write of
// Markdown, and adds its answer to what the model is told. Without plan-probe on the PATH it does nothing.
import { exec } from 'node:child_process'
import { dirname } from 'node:path'

export const PlanProbe = async ({ directory }) => ({
  async 'tool.execute.after'({ tool, args }, result) {
    if (!/write|edit|patch/.test(tool) || !/\.md\b/i.test(args?.filePath ?? args?.patchText ?? '')) return
    const event = { hook_event_name: 'PostToolUse', cwd: directory, tool_name: tool, tool_input: args }
    const answer = await new Promise((resolve) => {
      // Windows looks for a program in the current folder first, so that must not be the repository.
      const options = { cwd: dirname(process.execPath) }
      const { stdin } = exec('plan-probe hook', options, (error, stdout) => resolve(error ? '' : stdout))
      stdin?.on('error', () => {}).end(JSON.stringify(event))
    })
    if (answer) result.output += `\n\n${JSON.parse(answer).hookSpecificOutput.additionalContext}`
  },
})
