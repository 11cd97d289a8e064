// Where `set -e` and `pipefail` are in force.
import { type Step, programOf } from './steps.js'
import type { Word } from './word.js'

export type Options = Record<'errexit' | 'pipefail', boolean | 'unknown'>

/** The options after the words of `set` or `bash`, such as `-euo pipefail` and `+e`. */
export function withFlags(words: readonly Word[], before: Options = { errexit: false, pipefail: false }): Options {
  const options = { ...before }
  let turnsOn = true
  for (const { value } of words) {
    if (value === '--') break
    if (/^[-+][a-z]+$/i.test(value)) {
      turnsOn = value.startsWith('-')
      if (value.includes('e')) options.errexit = turnsOn
    } else if (value === 'errexit' || value === 'pipefail') options[value] = turnsOn
  }
  return options
}

/** The options with which each step starts. */
export function optionsOf(steps: readonly Step[], start: Options): Map<Step, Options> {
  const inForce = new Map<Step, Options>()
  const inOrder = (all: readonly Step[], before: Options): Options => all.reduce(after, before)

  function after(before: Options, step: Step): Options {
    inForce.set(step, before)
    if (step.kind === 'call') {
      // bash turns -e off in a substitution, and sh does not.
      inOrder(step.substitutions, { ...before, errexit: before.errexit && 'unknown' })
      return /^set(?:opt)?$/.test(programOf(step)) ? withFlags(step.words, before) : before
    }
    if (step.kind === 'list') {
      let [now, anyWay] = [before, before]
      for (const { operator, step: item } of step.items) {
        now = after(operator === '||' ? anyWay : now, item)
        anyWay = operator ? either(anyWay, now) : now
        if (operator === '||') now = anyWay
      }
      return anyWay
    }
    switch (step.scope) {
      case 'sequence':
      case 'block':
      case 'negation':
        return inOrder(step.steps, before)
      case 'subshell':
      case 'backticks':
        inOrder(step.steps, before)
        return before
      case 'pipeline':
      case 'background':
        for (const part of step.steps) after(before, part)
        return before
      default:
        return step.steps.reduce((now, part) => either(now, after(now, part)), before)
    }
  }

  inOrder(steps, start)
  return inForce
}

function either(a: Options, b: Options): Options {
  return {
    errexit: a.errexit === b.errexit ? a.errexit : 'unknown',
    pipefail: a.pipefail === b.pipefail ? a.pipefail : 'unknown',
  }
}
