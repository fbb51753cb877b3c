import type { Money } from '../../../engine/state.js'
import type { Phrase, Text } from '../../../engine/text.js'
import type { Printed } from '../../../mechanics/board.js'

type Pair = readonly [ru: string, en: string]

function sector(colour: string, [ru, en]: Pair, note: Pair): { colour: string; name: Text; note: Phrase } {
  return { colour, name: { ru, en }, note: () => ({ ru: note[0], en: note[1] }) }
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
  tax: sector(TROUBLE, ['Налоговая', 'Tax'], ['Заплатите 10% наличных.', 'Pay 10% of your cash.']),
  rest: sector(CALM, ['Отдых', 'Rest'], ['Пропустите два хода.', 'Miss two turns.']),
  wedding: sector(
    FAMILY,
    ['Свадьба', 'Wedding'],
    ['Одинокие вступают в брак; мужчина платит 5 000.', 'The single marry; a man pays 5,000.'],
  ),
  child: sector(
    FAMILY,
    ['Ребёнок', 'Child'],
    [
      'У женщины или женатого мужчины рождается ребёнок; пособие — 1 000.',
      'A woman or a married man gains a child and receives 1,000.',
    ],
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
    [
      'Депутаты по 100 000. Кто из них полезен, выяснится после оплаты.',
      'Deputies cost 100,000 each. You learn which are of use once you have paid.',
    ],
  ),
}

export type SectorKind = keyof typeof SECTORS
export type Whim = Printed & { readonly kind: 'whim'; readonly price: Money }
export type Sector = (Printed & { readonly kind: SectorKind }) | Whim

export function sectorOf(kind: SectorKind): Sector {
  return { kind, ...SECTORS[kind] }
}

export function whim(price: Money, ru: string, en: string): Whim {
  const note: Pair = [
    'Причуда: достаётся первому, кто заплатит. Для победы нужна хотя бы одна.',
    'A whim: it goes to the first who pays. You need one to win.',
  ]
  return { kind: 'whim', price, ...sector('#7d4fa3', [ru, en], note) }
}
