// The terminal's output, as text and as the README's picture.
import { renderTerminal } from '../../src/render/terminal.ts'
import { probeFiles } from './memory.js'

export function terminalOf(files, { color = false, ...options } = {}) {
  const lineOf = (file, line) => files[file].split('\n')[line - 1]
  return [...renderTerminal(probeFiles(files, options), { color, lineOf })].join('')
}

const COLUMNS = 112
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [8.4, 20, 16]
const COLORS = { 31: '#ff7b72', 32: '#7ee787', 33: '#e3b341', 36: '#79c0ff', 39: undefined }

export function pictureOf(output) {
  const rows = [[]]
  const style = {}

  // eslint-disable-next-line no-control-regex -- a terminal's colours start with one
  for (const [char, code] of output.trimEnd().matchAll(/\u001b\[(\d+)m|[^]/gu)) {
    if (code in COLORS) style.color = COLORS[code]
    else if (code) style.weight = code
    else if (char === '\n') rows.push([])
    else {
      const row = rows.at(-1)
      if (row.length === COLUMNS) rows.push(row.splice(row.findLastIndex((cell) => cell.char === ' ') + 1))
      const fill = style.color ?? (style.weight === '2' ? '#8b949e' : '#e6edf3')
      rows.at(-1).push({ char, look: `fill="${fill}"${style.weight === '1' ? ' font-weight="bold"' : ''}` })
    }
  }
  const spans = (row) =>
    row
      .map(({ char, look }, index) => {
        const open = look === row[index - 1]?.look ? '' : `<tspan ${look}>`
        const text = { '<': '&lt;', '&': '&amp;' }[char] ?? char
        return `${open}${text}${look === row[index + 1]?.look ? '' : '</tspan>'}`
      })
      .join('')
  const size = `width="${Math.ceil(COLUMNS * CELL_WIDTH) + 2 * MARGIN}" height="${rows.length * CELL_HEIGHT + 2 * MARGIN}"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, monospace" font-size="14">`,
    `<rect ${size} rx="8" fill="#0d1117"/>`,
    ...rows.map(
      (row, index) =>
        `<text xml:space="preserve" x="${MARGIN}" y="${MARGIN + 14 + index * CELL_HEIGHT}">${spans(row)}</text>`,
    ),
    '</svg>\n',
  ].join('\n')
}
