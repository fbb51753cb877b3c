import { auction, drawsCard, offer } from '../../game/hints/common'
import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  start: [
    0,
    'Stopping here brings {amount}. Flying past pays only if the game is set up so.',
    'Остановка здесь приносит {amount}. За пролёт платят, только если так настроена игра.',
  ],
  planet: [
    1,
    'A free planet can be bought. On a rival’s, or on the bank’s, you pay rent.',
    'Свободную планету можно купить. На планете соперника или банка вы платите ренту.',
  ],
  agency: [
    2,
    'Insurance against fines and Pirates is sold here. Stopping here ends the policy that you had.',
    'Здесь страхуют от штрафов и Пиратов. Прежний полис при остановке здесь кончается.',
  ],
  fortune: drawsCard(2),
  casino: [
    2,
    'You must pay {amount} for a seat and roll once: the die picks a sector, which wins or loses. A star allows a second roll.',
    'Нужно заплатить {amount} за место и бросить кубик: он укажет сектор с выигрышем или проигрышем. Звезда разрешает второй бросок.',
  ],
  blackHole: [
    2,
    'It costs {amount}. Insurance covers all of that, or half.',
    'Она обходится в {amount}. Страховка покрывает всю сумму или половину.',
  ],
  astrologer: [
    2,
    'You draw a card and do what it says. Some pay out the gold that Pirates have brought the Amazons.',
    'Вы берёте карточку и делаете, что в ней сказано. По некоторым выдают золото, которое Пираты свезли амазонкам.',
  ],
  pirates: [
    2,
    'They take all your cash, but no planets. Insurance saves all of it, or half.',
    'Они отбирают все наличные, но не планеты. Страховка спасает всё или половину.',
  ],
  police: [
    2,
    'The fine is {amount}. Insurance covers all of that, or half.',
    'Штраф — {amount}. Страховка покрывает всю сумму или половину.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  turn: [
    0,
    'Roll the die to fly on. Buy planets, collect rent and outlast your rivals. Tap any cell to read it.',
    'Бросайте кубик и летите. Покупайте планеты, собирайте ренту и разоряйте соперников. Нажмите на клетку, чтобы узнать о ней.',
  ],
  purchase: [
    1,
    'A planet earns rent, is safe from Pirates and sells back at full price. If you do not buy it, your rivals bid for it.',
    'Планета приносит ренту, недоступна Пиратам и продаётся банку за полную цену. Если не купите, за неё поторгуются соперники.',
  ],
  auction: auction(1),
  debt: [
    3,
    'You lack the cash to pay. Sell planets to the bank at full price, or let the game sell the cheapest.',
    'Наличных не хватает. Продайте планеты банку за полную цену или доверьте игре продать самые дешёвые.',
  ],
  offer: offer(1),
  bankPurchase: [
    1,
    'You have paid the bank rent, and may now buy its planet for more than the price. There is no auction if you do not.',
    'Рента банку уплачена, и теперь планету можно выкупить с наценкой. Если откажетесь, торгов не будет.',
  ],
  casino: [
    2,
    'The second roll is free, but is read on the other half of the wheel, where the stakes are higher.',
    'Второй бросок бесплатный, но идёт по другой половине колеса, где ставки выше.',
  ],
  insurance: [
    2,
    'Full insurance cancels every fine and Pirate raid until your next agency. Half insurance halves them.',
    'Полная страховка отменяет все штрафы и налёты Пиратов до следующего агентства, половинная уменьшает их вдвое.',
  ],
}
