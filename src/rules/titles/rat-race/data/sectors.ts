import type { Money } from '../../../engine/state.js'
import type { Phrase, Text } from '../../../engine/text.js'
import { numeral } from '../../../engine/wording.js'
import type { Printed } from '../../../mechanics/board.js'

type Pair = readonly [ru: string, en: string]

function sector(
  colour: string,
  [ru, en]: Pair,
  note: Pair | Phrase,
): { colour: string; name: Text; note: Phrase } {
  return {
    colour,
    name: { ru, en },
    note: typeof note === 'function' ? note : () => ({ ru: note[0], en: note[1] }),
  }
}

/** A note with one of the game's figures in place of its `#`. */
function naming(key: string, [ru, en]: Pair): Phrase {
  return (say) => {
    const value = numeral(say.figure(key))
    return { ru: ru.replace('#', value.ru), en: en.replace('#', value.en) }
  }
}

const FAMILY = '#c8589a'
const TROUBLE = '#5b5b66'
const MONEY = '#e3c335'
const CALM = '#d9d4c7'

const CASHFLOW: Pair = [
  'Проходя или останавливаясь, получите свой денежный поток; отрицательный придётся заплатить.',
  'On passing or landing, take your cashflow, or pay it if it is negative.',
]

const SECTORS = {
  start: sector(
    CALM,
    ['Старт', 'Start'],
    ['Здесь кончается круг. Денег за это не дают.', 'A lap ends here. It pays nothing.'],
  ),
  business: sector(
    '#3f8f55',
    ['Бизнес', 'Business'],
    [
      'Карточка бизнеса: малого или среднего у бедных, крупного у богатых.',
      'Draw a business: small or medium among the poor, large among the rich.',
    ],
  ),
  purchases: sector(
    '#62a8d6',
    ['Крупные покупки', 'Purchases'],
    ['Вам предложат предмет роскоши.', 'You are offered a luxury.'],
  ),
  chance: sector(
    '#e58a2f',
    ['Шанс!', 'Chance'],
    ['Возьмите карточку «Шанс заработать!».', 'Draw a Chance to Earn card.'],
  ),
  expenses: sector(
    '#c8352e',
    ['Расходы', 'Expenses'],
    ['Возьмите карточку расходов и оплатите её.', 'Draw an expense, and pay it.'],
  ),
  market: sector(
    '#2f4f9b',
    ['Рынок', 'Market'],
    ['Событие на рынке может коснуться всех.', 'Draw a Market Event, which may concern everyone.'],
  ),
  payday: sector(MONEY, ['Получка!', 'Payday'], CASHFLOW),
  profit: sector(MONEY, ['Прибыль!', 'Profit'], CASHFLOW),
  bankruptcy: sector(
    TROUBLE,
    ['Банкротство', 'Bankruptcy'],
    ['Вы теряете самый новый из своих бизнесов.', 'You lose your newest business.'],
  ),
  fired: sector(
    TROUBLE,
    ['Вы уволены!', 'Fired'],
    ['В следующую получку зарплаты не будет.', 'Your next Payday brings no salary.'],
  ),
  tax: sector(
    TROUBLE,
    ['Налоговая', 'Tax'],
    naming('taxPercent', ['Заплатите #% наличных.', 'Pay #% of your cash.']),
  ),
  rest: sector(CALM, ['Отдых', 'Rest'], ['Пропустите два хода.', 'Miss two turns.']),
  wedding: sector(
    FAMILY,
    ['Свадьба', 'Wedding'],
    naming('weddingCost', ['Одинокие вступают в брак; мужчина платит #.', 'The single marry; a man pays #.']),
  ),
  child: sector(
    FAMILY,
    ['Ребёнок', 'Child'],
    naming('childBenefit', [
      'У женщины или женатого мужчины рождается ребёнок; пособие — #.',
      'A woman or a married man gains a child and receives #.',
    ]),
  ),
  divorce: sector(
    FAMILY,
    ['Развод', 'Divorce'],
    [
      'Брак распадается; мужчина теряет детей и половину наличных.',
      'A marriage ends; a man loses his children and half his cash.',
    ],
  ),
  deputy: sector(
    '#8d5a3b',
    ['Продажный депутат', 'Deputy'],
    naming('deputyPrice', [
      'Депутаты по #. Кто из них полезен, выяснится после оплаты.',
      'Deputies cost # each. You learn which are of use once you have paid.',
    ]),
  ),
}

export type SectorKind = keyof typeof SECTORS
export type Whim = Printed & { readonly kind: 'whim'; readonly price: Money }
export type Sector = (Printed & { readonly kind: SectorKind }) | Whim

export function sectorOf(kind: SectorKind): Sector {
  return { kind, ...SECTORS[kind] }
}

export function whim(price: Money, ru: string, en: string): Whim {
  const note = naming('needed.whim', [
    'Причуда: достаётся первому, кто заплатит. Для победы их нужно: #.',
    'A whim: it goes to the first who pays. You need # to win.',
  ])
  return { kind: 'whim', price, ...sector('#7d4fa3', [ru, en], note) }
}
