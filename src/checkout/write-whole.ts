// Writing files so that no failure leaves half of the work behind.
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { getSystemErrorMap } from 'node:util'

/** The message is the cause, in words. */
export class WriteError extends Error {
  constructor(
    readonly file: string,
    cause: unknown,
  ) {
    super(causeInWords(cause), { cause })
  }
}

/** A path that was touched, and what it held. With nothing `before`, it is new. */
interface Undo {
  path: string
  before?: Buffer | undefined
}

/**
 * Writes every file whole, or changes nothing and throws `WriteError`. Each keeps its mode. A link in a file's place is
 * replaced, and not followed.
 */
export function writeAll(files: ReadonlyMap<string, string>): void {
  const undos: Undo[] = []
  const drafts = Array.from(files, ([file, text]) => ({ file, text, draft: `${file}.${crypto.randomUUID()}` }))
  // A full disk or a closed folder shows while the drafts are written, before any file is replaced.
  for (const step of [writeDraft, putInPlace]) {
    for (const each of drafts) {
      try {
        step(each, undos)
      } catch (error) {
        undos.reverse().forEach(undo)
        throw new WriteError(each.file, error)
      }
    }
  }
}

type Draft = Record<'file' | 'text' | 'draft', string>

function writeDraft({ file, text, draft }: Draft, undos: Undo[]): void {
  const newFolder = mkdirSync(dirname(file), { recursive: true })
  undos.push({ path: newFolder ?? draft })
  const mode = existsSync(file) ? statSync(file).mode : undefined
  writeFileSync(draft, text, { mode })
  // The umask has cut the mode that the draft was created with.
  if (mode !== undefined) chmodSync(draft, mode)
}

function putInPlace({ file, draft }: Draft, undos: Undo[]): void {
  const before = existsSync(file) ? readFileSync(file) : undefined
  renameSync(draft, file)
  undos.push({ path: file, before })
}

function undo({ path, before }: Undo): void {
  if (before) writeFileSync(path, before)
  else rmSync(path, { recursive: true, force: true })
}

function causeInWords(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException
  if (code === 'EEXIST' || code === 'ENOTDIR') return 'a file stands where its folder should be'
  return getSystemErrorMap().get(errno)?.[1] ?? message
}
