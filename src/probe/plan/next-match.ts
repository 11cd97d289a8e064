/** Finds the next match at or after an offset, or the text's length. Offsets that ascend cost one pass in all. */
export function nextMatch(text: string, wanted: string | RegExp): (from: number) => number {
  let found = -1
  return (from) => {
    if (found >= from) return found
    if (typeof wanted !== 'string') wanted.lastIndex = from
    const index = typeof wanted === 'string' ? text.indexOf(wanted, from) : (wanted.exec(text)?.index ?? -1)
    return (found = index < 0 ? text.length : index)
  }
}
