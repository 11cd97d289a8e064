// Globs as git reads them. They come from a pull request, and the libraries turn them into regular expressions that
// backtrack: twenty `**` in a line would hang the job. This matcher never backtracks.
import type { Budget } from './budget.js'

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
export function globMatcher(glob: string, budget: Budget): (names: readonly string[]) => boolean {
  budget.spend('globCharacter', glob.length)
  // A last `**` is what a folder holds, without the folder itself.
  const segments = glob.replace(/(?<=^|\/)\*\*+$/, '*/**').split('/')
  const runs = runsOf(segments, /^\*\*+$/, (segment) => {
    const characters = runsOf(segment.match(TOKEN) ?? [], /^\*/, (token) => {
      const test = characterTest(token)
      return (char) => {
        budget.spend('globStep', token.length)
        return test(char)
      }
    })
    return (name) => {
      budget.spend('globStep', 1 + characters.length + name.length / 8)
      return fits(characters, Array.from(name))
    }
  })
  return (names) => {
    budget.spend('globStep', runs.length)
    return fits(runs, names)
  }
}

/** Splits the tokens at each wildcard. A run is the tests for the items between two of them. */
function runsOf(tokens: string[], wildcard: RegExp, testOf: (token: string) => Test): Test[][] {
  const runs: Test[][] = [[]]
  for (const token of tokens) {
    if (wildcard.test(token)) runs.push([])
    else runs.at(-1)?.push(testOf(token))
  }
  return runs
}

/** The first run must match at the start, and the last at the end. Each other run takes the earliest place that fits. */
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
      const [first, last] = [literal(low), literal(high)]
      return (char) => (name ? CLASSES.get(name)?.test(char) === true : first <= char && char <= last)
    },
  )
  return (char) => members.some((test) => test(char)) !== negated
}
