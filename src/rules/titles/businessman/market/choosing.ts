import { askUnlessForced } from '../../../mechanics/asking.js'
import type { BusinessmanChoice, ColourStep, HandlersOf } from '../state.js'
import { colourName, COLOURS, sharesInEnglish, sharesInRussian } from './colours.js'
import { changesTo, movePrices, priceMoverPayout } from './prices.js'
import {
  buyShares,
  cheapestColours,
  coloursHeld,
  grantShares,
  inBank,
  obtainable,
  priceOf,
} from './shares.js'

/** The cells and cards that leave the player a choice of colour. */
export const colourSteps: HandlersOf<ColourStep> = {
  freeShares: askUnlessForced((state, { seat, count: due }) => ({
    seat,
    kind: 'freeShares',
    prompt: () => ({
      ru: 'Вам дарят акции. Выберите цвет.',
      en: 'You are given shares. Choose their colour.',
    }),
    actions: COLOURS.filter((colour) => inBank(state, colour) > 0).map((colour, at): BusinessmanChoice => {
      const count = Math.min(due, inBank(state, colour))
      return {
        kind: 'chooseColour',
        target: colour,
        isDefault: at === 0,
        label: (say) => ({
          ru: `Взять ${sharesInRussian(count, colour, say)}`,
          en: `Take ${sharesInEnglish(count, colour, say)}`,
        }),
        perform: (context) => grantShares(context, seat, colour, count),
      }
    }),
  })),

  forcedShares: askUnlessForced((state, { seat, count: due }) => {
    const [cheapest] = cheapestColours(state)
    const actions = COLOURS.map((colour): BusinessmanChoice => {
      const count = obtainable(state, seat, colour, due)
      const sum = count * priceOf(state, colour)
      return {
        kind: 'chooseColour',
        target: colour,
        cashDelta: 0 - sum,
        isDefault: colour === cheapest,
        label: (say) => ({
          ru: `Купить ${sharesInRussian(count, colour, say)} за ${say.money(sum)}`,
          en: `Buy ${sharesInEnglish(count, colour, say)} for ${say.money(sum)}`,
        }),
        perform: (context) => buyShares(context, seat, colour, count),
      }
    })
    return {
      seat,
      kind: 'forcedShares',
      prompt: () => ({
        ru: 'Нужно купить акции. Выберите цвет.',
        en: 'You must buy shares. Choose their colour.',
      }),
      // If every colour comes to no shares at all, there is nothing to choose.
      actions: actions.some(({ cashDelta }) => cashDelta !== 0) ? actions : [],
    }
  }),

  priceRise: askUnlessForced((state, { seat, points: by }) => ({
    seat,
    kind: 'priceRise',
    prompt: () => ({ ru: 'Какие из ваших акций дорожают?', en: 'Which of your colours rises?' }),
    actions: coloursHeld(state, seat).map((colour, at): BusinessmanChoice => {
      const changes = changesTo(state, (each, points) => (each === colour ? points + by : points))
      return {
        kind: 'chooseColour',
        target: colour,
        cashDelta: priceMoverPayout(state, seat, changes),
        isDefault: at === 0,
        label: (say) => ({
          ru: `Поднять ${colourName(colour, say)} акции`,
          en: `Raise ${colourName(colour, say)} shares`,
        }),
        perform: (context) => movePrices(context, seat, changes),
      }
    }),
  })),
}
