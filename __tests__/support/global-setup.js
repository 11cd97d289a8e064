import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'plan-probe-tests-'))
  process.env.TEST_SCRATCH = folder
  return () => rmSync(folder, { recursive: true, force: true })
}
