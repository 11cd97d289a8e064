// Plan text, task names and file names stay text wherever they are shown.

/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** One line with no escape code. Each character stays one character, so columns hold. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => (/[\t\n\r]/.test(char) ? ' ' : '\ufffd'))
}

/** The runner obeys `##[…]` anywhere in a log line, and `::…` at its start. The CLI's output lands there too. */
export function logLine(text: string): string {
  return printable(text)
    .replaceAll('##[', '#\uff03[')
    .replace(/^(\s*)::/, '$1:\uff1a')
}

/** An error's stack, and those of its causes. Their other fields are left out, since a request's hold its token. */
export function stackOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const stack = error.stack ?? error.message
  return error.cause === undefined ? stack : `${stack}\nCaused by: ${stackOf(error.cause)}`
}

/** Text for Markdown, also inside a table: no markup, HTML, link, mention or emoji code survives. */
export function markdown(text: string): string {
  return printable(text).replace(/[&<>[\]*~`|\\#!$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/a-z+-])|(?<=www)\./gi, (char) => {
    return NAMED_ENTITIES[char] ?? `&#${char.charCodeAt(0)};`
  })
}

/** A path for a URL, also inside a Markdown link. */
export function urlPath(path: string): string {
  const names = path.split('/').map(encodeURIComponent)
  return names.join('/').replace(/[()*!']/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
}

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** JSON leaves these raw, but a terminal or a runner's log acts on them. */
const ACTIVE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g

export function renderJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(value, null, 2).replace(ACTIVE, escape)}\n`
}
