const FLUSH_AT = 64 * 1024

/** Writes as fast as the reader takes it. A reader that has gone, as `head` does, is no error. */
export async function print(pieces: Iterable<string>): Promise<void> {
  // The callback gets each error too; without a listener the stream would throw it.
  process.stdout.on('error', () => undefined)
  let pending = ''
  for (const piece of pieces) {
    pending += piece
    if (pending.length < FLUSH_AT) continue
    if (!(await write(pending))) return
    pending = ''
  }
  await write(pending)
}

function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE' || error.code === 'EOF') resolve(!error)
      else reject(error)
    })
  })
}

export function wantsColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
}
