import { measureScale } from '../scale.js'
import { type Figure, ms, ratioAtMost } from '../support/figures.js'
import type { Lab } from '../support/lab.js'

export async function scale({ postgresUrl }: Lab): Promise<Figure[]> {
  return (await measureScale(postgresUrl)).map(({ name, small, large }) =>
    ratioAtMost(
      `100,000 games against 10,000: ${name}`,
      large / small,
      1.5,
      ` (${ms(large)} against ${ms(small)})`,
    ),
  )
}
