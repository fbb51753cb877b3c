import { auction, drawsCard, fine, income, offer, plot, purchaseOrAuction } from '../../game/hints/common'
import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  start: [
    0,
    'You get {amount} each time you reach or pass Start going forward.',
    'Вы получаете {amount} всякий раз, когда приходите на Старт или минуете его по ходу игры.',
  ],
  plot: plot(1),
  income: income(0),
  surprise: drawsCard(0),
  notice: drawsCard(0),
  exchange: [
    3,
    'If you just stop here, you are a visitor. If you were sent here, you are held until you roll a double, use a release card or pay.',
    'Если вы просто остановились здесь, вы гость. Если вас сюда отправили, выйти можно по дублю, по карточке освобождения или за плату.',
  ],
  rest: [
    0,
    'Nothing happens here, and you miss no turn.',
    'Здесь ничего не происходит, и ход вы не пропускаете.',
  ],
  fine: fine(0),
  broker: [
    3,
    'The Broker sends you straight to the Exchange, where you are held. Start pays nothing on the way.',
    'Маклер отправляет вас прямо на Биржу, и там придётся задержаться. Старт по дороге не платит.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  turn: [
    0,
    'Roll to move; a double rolls again. Buy plots, collect whole colours and outlast your rivals. Tap any cell to read it.',
    'Бросайте кубики; дубль даёт ещё бросок. Покупайте участки, собирайте цвета и разоряйте соперников. Нажмите на клетку, чтобы узнать о ней.',
  ],
  purchase: purchaseOrAuction(1),
  auction: auction(1),
  debt: [
    4,
    'You lack the cash to pay. Mortgage plots or sell buildings from their deeds, or let the game choose for you.',
    'Наличных не хватает. Нажмите на свой участок, чтобы заложить его или продать постройки, или доверьте выбор игре.',
  ],
  offer: offer(3),
}
