import type { Cell } from '../engine/components.js'
import type { Report } from './tally.js'

/** Pixels per cell of the drawn board. */
const SCALE = 84
const LETTERS_TO_A_CELL = 13

function escaped(text: string): string {
  return text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** A name on two lines, of which the first may be empty. */
function twoLines(name: string, room: number): [string, string] {
  const gap = name.length > room ? name.lastIndexOf(' ', room) : -1
  const rest = name.slice(gap + 1)
  return [name.slice(0, Math.max(0, gap)), rest.length > room ? `${rest.slice(0, room - 1)}…` : rest]
}

/** Draws the board as SVG, with each cell shaded by how often tokens land on it. */
export function heatMap(heading: string, cells: readonly Cell[], landings: Report['landings']): string {
  const percents = landings.map(({ percent }) => percent)
  const coldest = Math.min(...percents)
  const range = Math.max(...percents) - coldest || 1
  const width = SCALE * Math.max(...cells.map(({ place }) => place.x + place.width))
  const height = SCALE * Math.max(...cells.map(({ place }) => place.y + place.height))

  const drawn = cells.map(({ index, name, place }) => {
    const percent = percents[index] ?? 0
    const heat = (percent - coldest) / range
    const [w, h] = [place.width * SCALE, place.height * SCALE]
    const [upper, lower] = twoLines(name.en, Math.floor(LETTERS_TO_A_CELL * place.width))
    return [
      `<g transform="translate(${place.x * SCALE} ${place.y * SCALE})" fill="${heat > 0.7 ? '#fff' : '#222'}">`,
      `<title>${index}. ${escaped(name.en)}</title>`,
      `<rect width="${w}" height="${h}" fill="hsl(${Math.round(48 - 48 * heat)}, 85%, ${Math.round(96 - 56 * heat)}%)" stroke="#555"/>`,
      `<text x="${w / 2}" y="${h / 2 - 19}" font-size="11">${escaped(upper)}</text>`,
      `<text x="${w / 2}" y="${h / 2 - 6}" font-size="11">${escaped(lower)}</text>`,
      `<text x="${w / 2}" y="${h / 2 + 14}" font-size="15" font-weight="bold">${percent.toFixed(2)}%</text></g>`,
    ].join('')
  })

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -40 ${width + 16} ${height + 48}" font-family="sans-serif" text-anchor="middle">`,
    `<rect x="-8" y="-40" width="${width + 16}" height="${height + 48}" fill="#fff"/>`,
    `<text x="${width / 2}" y="-14" font-size="20">${escaped(heading)}</text>`,
    ...drawn,
    '</svg>\n',
  ].join('\n')
}
