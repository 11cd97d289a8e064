import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** The file appears whole or not at all, and keeps its mode. A link in its place is replaced, and not followed. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${crypto.randomUUID()}`
  mkdirSync(dirname(file), { recursive: true })
  try {
    writeFileSync(draft, text, { mode: existsSync(file) ? statSync(file).mode : undefined })
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}
