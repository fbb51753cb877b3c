import { measureScale } from '../scale.js'
import { type Figure, ms, ratioAtMost } from '../support/figures.js'
import type { Lab } from '../support/lab.js'

/** These sort all their matches, and ten times the games bring ten times as many. */
const GROWING = ['games, search: a name of 1 in 107', 'games, search: a name of 1 in 640']

export async function scale({ postgresUrl }: Lab): Promise<Figure[]> {
  return (await measureScale(postgresUrl)).map(({ name, small, large }) => {
    const from = ` (${ms(large)} against ${ms(small)})`
    const figure = ratioAtMost(`100,000 games against 10,000: ${name}`, large / small, 1.5, from)
    return GROWING.some((search) => name.endsWith(search)) ? { ...figure, target: undefined } : figure
  })
}
