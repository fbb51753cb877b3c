import { type Briefings, type Detail, fact, figure, type Situation } from '../../../engine/briefing.js'
import { required, rivalsOf } from '../../../engine/state.js'
import { capitalised, type Pair } from '../../../engine/wording.js'
import { cashDetail, priceDetail, sumAsked } from '../../../mechanics/briefings/details.js'
import { type ByColour, colourName, COLOURS } from '../market/colours.js'
import { changesTo, outcome } from '../market/prices.js'
import { inBank, priceOf, sharesOf } from '../market/shares.js'
import { SHARE_LIMIT } from '../market/visit.js'
import { type BusinessmanState, type BusinessmanStep, editionOf } from '../state.js'

type MarketSituation = Situation<BusinessmanState, BusinessmanStep>

/** Each colour's price, with how many shares the seat and the bank have. */
function quotes({ state, seat, say }: MarketSituation): Detail[] {
  return COLOURS.map((colour) => {
    const name = capitalised(colourName(colour, say))
    const [price, held, left] = [priceOf(state, colour), sharesOf(state, seat)[colour], inBank(state, colour)]
    const text: Pair = [
      `По ${say.money(price)}; на руках ${held}, в банке ${left}.`,
      `${say.money(price)} each; ${held} held, ${left} in the bank.`,
    ]
    return fact(`shares.${colour}`, [`${name} акции`, `${name} shares`], text, price)
  })
}

/** What rivals would be paid for a change of prices. */
function rivalGains({ state, seat, say }: MarketSituation, changes: ByColour): Pair[] {
  const gains = rivalsOf(state, seat).flatMap((rival) => {
    const { gain, loss } = outcome(state, rival, changes)
    return gain > loss ? [`${say.seat(rival)} — ${say.money(gain - loss)}`] : []
  })
  return gains.length > 0
    ? [[`На этом заработают соперники: ${gains.join(', ')}.`, `Rivals gain by it: ${gains.join(', ')}.`]]
    : []
}

function countOf({ step }: MarketSituation): Detail {
  return fact(
    'count',
    ['Сколько акций', 'How many shares'],
    String(required('count' in step ? step.count : null, 'count')),
  )
}

export const marketBriefings: Briefings<BusinessmanState, BusinessmanStep> = {
  exchange: {
    waiting: () => ['играет на бирже.', 'is dealing at the exchange.'],
    details: (situation) => [
      cashDetail(situation),
      ...quotes(situation),
      fact(
        'limit',
        ['Предел покупки', 'Buying limit'],
        situation.state.options.shareLimit === 'holding'
          ? [
              `Докупать можно до ${SHARE_LIMIT} акций одного цвета на руках.`,
              `A purchase may bring a holding up to ${SHARE_LIMIT} shares of a colour.`,
            ]
          : [
              `До ${SHARE_LIMIT} акций одного цвета за визит.`,
              `Up to ${SHARE_LIMIT} shares of a colour in one visit.`,
            ],
      ),
      fact(
        'cardRule',
        ['Карточка биржи', 'Playing a card'],
        [
          `Каждый пункт роста приносит держателю ${situation.say.money(editionOf(situation.state).sharePoint)} за акцию, каждый пункт падения столько же отнимает. Сыгравший карточку получает деньги и за падение.`,
          `Holders gain ${situation.say.money(editionOf(situation.state).sharePoint)} a share for each point of a rise, and pay as much for a fall. The card’s player is paid for falls too.`,
        ],
      ),
    ],
    warnings(situation, { card, target }) {
      if (card === undefined) return []
      const play = editionOf(situation.state)
        .exchangeCards.get(card)
        ?.plays.find(({ suffix }) => card + suffix === target)
      return rivalGains(situation, changesTo(situation.state, required(play, 'play').priceAfter))
    },
  },
  broker: {
    waiting: () => [
      'решает, платить ли маклеру за выход на биржу.',
      'is deciding whether to pay the broker for a visit to the exchange.',
    ],
    details: (situation) => [priceDetail(sumAsked(situation)), cashDetail(situation), ...quotes(situation)],
  },
  freeShares: {
    waiting: () => ['выбирает цвет подаренных акций.', 'is choosing the colour of some free shares.'],
    details: (situation) => [countOf(situation), ...quotes(situation)],
  },
  forcedShares: {
    waiting: () => [
      'выбирает, какие акции купить по подписке.',
      'must buy shares, and is choosing their colour.',
    ],
    details: (situation) => [countOf(situation), cashDetail(situation), ...quotes(situation)],
  },
  priceRise: {
    waiting: () => ['выбирает, какие акции подорожают.', 'is choosing which shares rise in price.'],
    details(situation) {
      const rise = figure(
        'rise',
        ['Рост цены за акцию, не больше', 'Rise for each share, at most'],
        pointsOf(situation) * editionOf(situation.state).sharePoint,
      )
      return [rise, ...quotes(situation)]
    },
    warnings: (situation, { target }) =>
      rivalGains(
        situation,
        changesTo(situation.state, (colour, points) =>
          colour === target ? points + pointsOf(situation) : points,
        ),
      ),
  },
}

function pointsOf({ step }: MarketSituation): number {
  return required(step.step === 'priceRise' ? step.points : null, 'points')
}
