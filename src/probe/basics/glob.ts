// Globs as git reads them. They come from a pull request, and the libraries turn them into regular expressions that
// backtrack: twenty `**` in a line would hang the job. This never goes back.

type Test = (item: string) => boolean

const TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\]){0,100}\]|\*+|./gsu
const MEMBER = /\[:(\w+):\]|(\\?.)(?:-(\\?.))?/gsu
const CLASSES = new Map(
  Object.entries({
    alpha: /[a-z]/i,
    alnum: /[a-z\d]/i,
    digit: /\d/,
    lower: /[a-z]/,
    upper: /[A-Z]/,
    space: /\s/,
    xdigit: /[a-f\d]/i,
  }),
)

/** Tests the names of a path. `*`, `?` and `[a-z]` stay within a name, and a lone `**` is any number of names. */
export function globMatcher(glob: string): (names: readonly string[]) => boolean {
  // A last `**` is what a folder holds, without the folder itself.
  const segments = glob.replace(/(?<=^|\/)\*\*+$/, '*/**').split('/')
  const runs = runsOf(segments, /^\*\*+$/, (segment) => {
    const characters = runsOf(segment.match(TOKEN) ?? [], /^\*/, characterTest)
    return (name) => fits(characters, Array.from(name))
  })
  return (names) => fits(runs, names)
}

/** The tests between the wildcards. */
function runsOf(tokens: string[], wildcard: RegExp, testOf: (token: string) => Test): Test[][] {
  const runs: Test[][] = [[]]
  for (const token of tokens) {
    if (wildcard.test(token)) runs.push([])
    else runs.at(-1)?.push(testOf(token))
  }
  return runs
}

/** The first run holds at the start and the last at the end. For each other, the earliest place is the best. */
function fits(runs: Test[][], items: readonly string[]): boolean {
  let at = 0
  for (const [index, run] of runs.entries()) {
    const latest = items.length - run.length
    if (index > 0 && index === runs.length - 1) at = Math.max(at, latest)
    while (at <= latest && !run.every((test, offset) => test(items[at + offset] ?? ''))) {
      if (index === 0) return false
      at += 1
    }
    if (at > latest) return false
    at += run.length
  }
  return at === items.length
}

function characterTest(token: string): Test {
  const literal = (text: string): string => text.replace(/^\\(?=.)/su, '')
  if (token === '?') return () => true
  if (!token.startsWith('[') || token.length < 3) {
    const wanted = literal(token)
    return (char) => char === wanted
  }
  const negated = /^\[[!^]/.test(token)
  const members = Array.from(
    token.slice(negated ? 2 : 1, -1).matchAll(MEMBER),
    ([, name, low = '', high = low]): Test => {
      return (char) => (name ? CLASSES.get(name)?.test(char) === true : literal(low) <= char && char <= literal(high))
    },
  )
  return (char) => members.some((test) => test(char)) !== negated
}
