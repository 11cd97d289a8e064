import { readFileSync } from 'node:fs'
import { decode } from '../probe/basics/text.js'
import { REASONS, REASON_NAMES } from '../probe/reasons.js'
import { oneOf } from '../settings/entry.js'

/** The bundler ships this page beside the CLI. */
const MANUAL = new URL('reasons.md', import.meta.url)

/** A reason's section of the manual; with no reason, the list of them. */
export function explainReason(name: string | undefined): string {
  if (name === undefined) {
    const lines = REASON_NAMES.map(
      (reason) => `${reason.padEnd(21)}${REASONS[reason].severity.padEnd(9)}${REASONS[reason].summary}`,
    )
    return `${lines.join('\n')}\n\n\`plan-probe explain REASON\` gives an example and the details.\n`
  }
  const reason = oneOf({ where: 'The reason', value: name }, REASON_NAMES)
  const sections = decode(readFileSync(MANUAL)).split(/^## /m)
  const section = sections.find((text) => text.startsWith(`${reason}\n`)) ?? ''
  const plain = section
    .replace(/^(````?)\w*\n(.*?)^\1\n/gms, (_, _fence, code: string) => code.replace(/^(?=.)/gm, '    '))
    .replaceAll(/^\|.*/gm, (row) => row.replaceAll('\\|', '|'))
    .replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g, '$1$2')
  return `${plain.trim()}\n`
}
