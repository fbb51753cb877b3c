import { defineEvent } from '../../../engine/event.js'
import { money, whole } from '../../../engine/fields.js'
import type { BusinessmanState } from '../state.js'

export const playFields = {
  sector: whole('The sector that the play stands on, from 0.'),
  spinsLeft: whole('How many more spins the play may have.'),
}

function stand(state: BusinessmanState, { sector, spinsLeft }: { sector: number; spinsLeft: number }): void {
  state.turn.roulette = { sector, spinsLeft }
}

export const roulettePlayBegan = defineEvent({
  type: 'roulettePlayBegan',
  description: 'A player chose an Entry of the roulette wheel.',
  fields: { seat: whole('The player.'), ...playFields },
  apply: stand,
  text: ({ seat, sector }, say) => ({
    ru: `${say.seat(seat)} начинает игру в рулетку с сектора ${sector}.`,
    en: `${say.seat(seat)} enters the roulette at sector ${sector}.`,
  }),
})

export const rouletteSectorReached = defineEvent({
  type: 'rouletteSectorReached',
  description: 'A spin of the roulette stopped on a sector. Its payment follows.',
  fields: {
    seat: whole('The player.'),
    ...playFields,
    amount: money('What the sector pays (positive) or costs (negative).'),
  },
  apply: stand,
  text: ({ sector, amount }, say) => ({
    ru: `Выпадает сектор ${sector}: ${say.money(amount)}.`,
    en: `The wheel stops on sector ${sector}: ${say.money(amount)}.`,
  }),
})

export const roulettePlayEnded = defineEvent({
  type: 'roulettePlayEnded',
  description: 'A play of roulette ended.',
  fields: { seat: whole('The player.') },
  apply(state: BusinessmanState) {
    state.turn.roulette = null
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} выходит из рулетки.`,
    en: `${say.seat(seat)} leaves the roulette.`,
  }),
})

export const rouletteEvents = [roulettePlayBegan, rouletteSectorReached, roulettePlayEnded]
