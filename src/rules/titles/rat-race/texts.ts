import type { Glossary, Text } from '../../engine/text.js'
import { enumeratedTexts, numerals, type Pair } from '../../engine/wording.js'
import { moneyGlossary } from '../../mechanics/money.js'
import type { Possession, Sums } from './data/sums.js'
import { editionFor } from './edition.js'
import type { RatRaceOptions } from './state.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  'currency.main': { ru: '#\u00a0$', en: '$#' },
}

const POSSESSIONS: Readonly<Record<Possession, Pair>> = {
  car: ['машина', 'a car'],
  flat: ['квартира', 'a flat'],
  cottage: ['коттедж', 'a cottage'],
  yacht: ['яхта', 'a yacht'],
  plane: ['самолёт', 'a plane'],
  whim: ['причуда', 'a whim'],
}

/** As many of each as this game asks for. */
function listNeeded({ needed }: Sums, kinds: readonly Possession[]): Text[] {
  return kinds
    .filter((kind) => needed[kind] > 0)
    .map((kind) => {
      const [[ru, en], count] = [POSSESSIONS[kind], needed[kind]]
      return count === 1 ? { ru, en } : { ru: `${ru} (${count} шт.)`, en: `${count} ${kind}s` }
    })
}

function victory(options: RatRaceOptions): Text {
  const needs = listNeeded(editionFor(options), ['cottage', 'yacht', 'plane', 'whim'])
  if (options.victory === 'outerRing' || needs.length === 0)
    return {
      ru: 'Побеждает первый, кто попадёт в Мир богатых.',
      en: 'The first to reach the World of the Rich wins.',
    }
  const { ru, en } = enumeratedTexts(needs)
  return {
    ru: `Побеждает первый, у кого в Мире богатых есть ${ru}.`,
    en: `The first to own ${en} in the World of the Rich wins.`,
  }
}

export function rules(options: RatRaceOptions): Text {
  const edition = editionFor(options)
  const { ru, en } = numerals(edition)
  const toMoveUp = enumeratedTexts([
    ...listNeeded(edition, ['car', 'flat']),
    { ru: `${ru.cashToMoveUp} наличными`, en: `${en.cashToMoveUp} in cash` },
    { ru: `поток больше ${ru.cashflowToExceed}`, en: `a cashflow above ${en.cashflowToExceed}` },
  ])
  const extra =
    edition.extraStartingCash > 0
      ? {
          ru: ` и наследством в ${ru.extraStartingCash}`,
          en: ` and an inheritance of ${en.extraStartingCash}`,
        }
      : { ru: '', en: '' }
  return {
    ru: [
      `Вы начинаете в Мире бедных со случайной профессией${extra.ru}. Бросайте кубик и идите по кругу. Каждая «Получка» приносит денежный поток: доходы за вычетом расходов. Баланс ведётся сам.`,
      'Открывайте бизнесы. С работой можно совмещать только один; средний заставляет продать малые, крупный — и малые, и средние. Покупайте землю, дома и акции и продавайте их, когда рынок даст хорошую цену.',
      `Чего не хватает на обязательный платёж, записывается в долг, но не больше ${ru.debtLimit}. Сверх этого счёт или свадьбу можно покрыть только продажей предметов роскоши за полцены; если их не хватает, вы начинаете заново. Ради отрицательного потока за полцены продают что угодно, а кому не хватило и этого, выбывает. Машину и квартиру дают в кредит при любом потоке.`,
      `В Мир богатых переходит тот, у кого есть ${toMoveUp.ru}, а работы, долга и кредитов нет. Там ждут крупный бизнес, причуды и депутаты по ${ru.deputyPrice}, из которых полезен не всякий.`,
      `${victory(options).ru} В игре на время побеждает самый богатый.`,
    ].join('\n\n'),
    en: [
      `You begin in the World of the Poor with a random profession${extra.en}. Roll one die and go round. Each Payday brings your cashflow: income less expenses. The balance sheet keeps itself.`,
      'Open businesses. A job leaves time for only one; a medium business makes you sell your small ones, and a large one both kinds. Buy land, houses and shares, and sell when the market names a good price.',
      `What you cannot pay of a bill becomes debt, up to ${en.debtLimit}. Beyond that, only luxuries can be sold for an expense or a wedding, at half price; if they do not cover it, you start again. For a negative cashflow anything can be sold at half price, and if that is not enough you are out. Cars and flats are sold on credit whatever your cashflow.`,
      `You move up to the World of the Rich with ${toMoveUp.en}, and with no job, debt or credit. Large businesses, whims and deputies await you there. A deputy costs ${en.deputyPrice}, and may be no use.`,
      `${victory(options).en} A timed game goes to the richest.`,
    ].join('\n\n'),
  }
}
