import type { LegalAction } from '../../../engine/action.js'
import { type Briefings, type Detail, fact, type Situation } from '../../../engine/briefing.js'
import { type Money, required } from '../../../engine/state.js'
import type { Pair } from '../../../engine/wording.js'
import { cashDetail, oddsDetail, stakeDetails } from '../../../mechanics/briefings/details.js'
import { MAX_SPINS, sectorAfter } from '../roulette/wheel.js'
import { type BusinessmanState, type BusinessmanStep, wheelOf } from '../state.js'

type RouletteSituation = Situation<BusinessmanState, BusinessmanStep>

const FACES = [1, 2, 3, 4, 5, 6]
const TOTALS = FACES.flatMap((first) => FACES.map((second) => first + second))

/** What each of the 36 throws from a sector would win or lose. */
function outcomesFrom({ options }: BusinessmanState, sector: number): Money[] {
  const wheel = wheelOf(options)
  return TOTALS.map((total) => required(wheel[sectorAfter(wheel, sector, total)], 'sector').amount)
}

/** Two dice can reach every sector from any other, so the stakes are the same at each spin. */
function wheelDetails(situation: RouletteSituation, spins: number): Detail[] {
  const { state, say } = situation
  const wheel = wheelOf(state.options)
  const listing = (exit: string, arrow: string): string =>
    wheel
      .map(
        ({ amount, mark }, sector) =>
          `${sector}: ${say.money(amount)}${mark === 'exit' ? exit : mark === 'arrow' ? arrow : ''}`,
      )
      .join('; ')
  return [
    ...stakeDetails(wheel.map(({ amount }) => amount)),
    fact('spins', ['Осталось бросков, не больше', 'Spins left, at most'], String(spins)),
    fact(
      'sectors',
      ['Секторы', 'Sectors'],
      [listing(' (выход)', ' (конец игры)'), listing(' (Exit)', ' (ends the play)')],
    ),
    cashDetail(situation),
  ]
}

function entryDetails({ state, say }: RouletteSituation): Detail[] {
  return wheelOf(state.options).flatMap(({ mark }, sector) => {
    const label: Pair = [`Первый бросок с сектора ${sector}`, `The first spin from sector ${sector}`]
    return mark === 'entry' ? [oddsDetail(`odds.${sector}`, label, outcomesFrom(state, sector), say)] : []
  })
}

function spinWarnings({ state, say }: RouletteSituation, { kind }: LegalAction): Pair[] {
  if (kind !== 'enterRoulette' && kind !== 'spin') return []
  const loss = say.money(0 - Math.min(0, ...wheelOf(state.options).map(({ amount }) => amount)))
  return [
    [
      `Каждый бросок может стоить до ${loss}, а остановиться по своей воле можно только на секторе «Выход».`,
      `Each spin may cost up to ${loss}, and you can choose to stop only on an Exit.`,
    ],
  ]
}

export const rouletteBriefings: Briefings<BusinessmanState, BusinessmanStep> = {
  hotel: {
    waiting: () => [
      'выбирает в Отеле, с чего начать: с рулетки или с биржи.',
      'is choosing between roulette and the exchange at the Hotel.',
    ],
    details: (situation) => [
      fact(
        'exchange',
        ['Биржа', 'The exchange'],
        [
          'Кто не играет, тот отказывается и от биржи. Кто идёт сначала на биржу, может потом не играть в рулетку.',
          'Not playing also gives up the exchange. A player who visits the exchange first may still turn roulette down.',
        ],
      ),
      ...entryDetails(situation),
      ...wheelDetails(situation, MAX_SPINS.hotel),
    ],
    warnings: (situation, action) =>
      action.kind === 'decline'
        ? [
            [
              'Так вы откажетесь и от биржи. Чтобы пропустить только рулетку, идите сначала на биржу.',
              'This also gives up the exchange. To skip only roulette, visit the exchange first.',
            ],
          ]
        : spinWarnings(situation, action),
  },
  roulette: {
    waiting: () => ['решает, играть ли в рулетку.', 'is deciding whether to play roulette.'],
    details(situation) {
      const { step } = situation
      return [
        ...entryDetails(situation),
        ...wheelDetails(situation, required(step.step === 'roulette' ? step.spins : null, 'spins')),
      ]
    },
    warnings: spinWarnings,
  },
  rouletteExit: {
    waiting: () => ['решает, играть ли в рулетку дальше.', 'is deciding whether to spin again.'],
    details(situation) {
      const { state, say } = situation
      const { sector, spinsLeft } = required(state.turn.roulette, 'roulette play')
      const label: Pair = [`Следующий бросок с сектора ${sector}`, `The next spin from sector ${sector}`]
      return [
        oddsDetail('odds', label, outcomesFrom(state, sector), say),
        ...wheelDetails(situation, spinsLeft),
      ]
    },
    warnings: spinWarnings,
  },
}
