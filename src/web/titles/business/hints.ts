import { auction, drawsCard, offer, plot, purchaseOrAuction } from '../../game/hints/common'
import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  start: [
    0,
    'A lap ends your tax reliefs and any building ban. It pays only in a game with the lap bonus.',
    'С новым кругом кончаются налоговые льготы и запрет на стройку. Платят за круг, только если об этом условились.',
  ],
  plot: plot(0),
  lottery: [
    2,
    'You must buy a ticket for {amount}. Most lose; the rest win money, another draw, a patent or buildings.',
    'Билет за {amount} обязателен. Чаще он пустой, но может принести деньги, ещё один билет, патент или постройки.',
  ],
  chance: drawsCard(2),
  insurer: [
    2,
    'If you stop here uninsured, you must buy a policy for {amount}. It cancels one loss from a Chance card.',
    'Кто остановился здесь без полиса, обязан купить его за {amount}. Полис отменяет один убыток по карточке «Шанс».',
  ],
  currencyExchange: [
    2,
    'Stopping here lets you buy or sell dollars once. Enterprises are built only for dollars.',
    'Здесь можно один раз купить или продать доллары. Предприятия строят только за доллары.',
  ],
  taxOffice: [
    2,
    'You are taxed on your unmortgaged patents and your buildings, in dollars for enterprises. Money is not taxed.',
    'Налог берут с незаложенных патентов и с построек, за предприятия — долларами. Деньги налогом не облагаются.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  turn: [
    0,
    'Roll to move. Buy patents, collect whole colours, build on them and outlast your rivals. Tap any cell to read it.',
    'Бросайте кубики. Покупайте патенты, собирайте цвета, стройте и разоряйте соперников. Нажмите на клетку, чтобы узнать о ней.',
  ],
  purchase: purchaseOrAuction(0),
  auction: auction(0),
  debt: [
    3,
    'You lack the roubles to pay. Sell dollars or buildings, or mortgage patents, or let the game choose for you.',
    'Рублей не хватает. Продайте доллары или постройки, заложите патенты или доверьте выбор игре.',
  ],
  offer: offer(3),
  currencyExchange: [
    2,
    'Dollars buy enterprises, which earn the highest rents. The rate is the same both ways, and you get one conversion a visit.',
    'За доллары строят предприятия, самые доходные постройки. Курс в обе стороны один, обмен — один за визит.',
  ],
  insuranceOffer: [
    2,
    'You passed the Insurance Company, so a policy is optional. It cancels your next loss from a Chance card, and nothing else.',
    'Вы прошли мимо Страхового общества, так что полис — по желанию. Он отменит ближайший убыток по карточке «Шанс», и только.',
  ],
}
