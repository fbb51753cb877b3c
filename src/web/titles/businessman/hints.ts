import { drawsCard, fine, income, offer, plot } from '../../game/hints/common'
import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  start: [
    0,
    'You get {amount} each time you reach or pass Start.',
    'Вы получаете {amount} всякий раз, когда приходите на Старт или минуете его.',
  ],
  plot: plot(0),
  income: income(0),
  notice: drawsCard(0),
  surprise: drawsCard(0),
  exchange: [
    1,
    'Here you may buy and sell shares, and then play one card from your hand to move their prices.',
    'Здесь можно купить и продать акции, а затем сыграть одну карточку с руки и изменить курсы.',
  ],
  gift: [
    1,
    'The bank gives you shares, all of one colour of your choice.',
    'Банк дарит вам акции одного цвета на ваш выбор.',
  ],
  broker: [
    1,
    'For a fee the Broker lets you deal at the exchange. Your token stays here.',
    'За плату Маклер пустит вас на биржу. Фишка остаётся здесь.',
  ],
  fine: fine(0),
  bank: [
    2,
    'You visit the exchange, and may then cross the border, for a fee and a deal in shares.',
    'Вы играете на бирже, а затем можете пересечь границу: за плату и с обязательной сделкой с акциями.',
  ],
  hotel: [
    3,
    'The Hotel offers a short game of roulette and a visit to the exchange, in either order.',
    'В Отеле можно недолго поиграть в рулетку и сходить на биржу, в любом порядке.',
  ],
  customs: [
    2,
    'You may cross the border here. Going abroad costs a fee and half your shares; coming home, a duty on each holding abroad.',
    'Здесь можно пересечь границу. Выезд стоит пошлины и половины акций, возвращение — пошлины за каждое владение за рубежом.',
  ],
  firm: [
    2,
    'A firm is bought and earns rent like a plot, but belongs to no group and takes no buildings.',
    'Фирму покупают, и она приносит доход, как участок, но в группы не входит и не застраивается.',
  ],
  supermarket: [
    2,
    'Everyone but its owner pays to stop here, even while it is free. It can be bought, and its owner gets a part of each bill.',
    'Здесь платят все, кроме владельца, даже пока владельца нет. Супермаркет можно купить и получать часть каждого счёта.',
  ],
  roulette: [
    3,
    'You may play roulette here, for far longer than at the Hotel.',
    'Здесь можно сыграть в рулетку, и гораздо дольше, чем в Отеле.',
  ],
  motorway: [
    2,
    'Nothing happens on this cell. The motorway runs one way, to the Crossroads.',
    'На этой клетке ничего не происходит. Магистраль ведёт в одну сторону, к Перекрёстку.',
  ],
  motorwayPrize: [
    2,
    'You are given shares of one colour, and then visit the exchange.',
    'Вам дарят акции одного цвета, а затем вы играете на бирже.',
  ],
  accident: [
    2,
    'You pay {amount} and miss turns in the clinic. Your holdings still earn rent.',
    'Вы платите {amount} и пропускаете ходы в клинике. Владения по-прежнему приносят доход.',
  ],
  misfortune: [
    2,
    'You lose half your cash. Shares and holdings are safe.',
    'Вы теряете половину наличных. Акции и владения остаются.',
  ],
  crossroads: [
    2,
    'Every token stops here, at the end of the motorway, and goes home or back abroad.',
    'Здесь, в конце магистрали, останавливаются все и едут домой или снова за рубеж.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  turn: [
    0,
    'Roll to move. Grow rich on plots and shares; a roll of 3:3 adds a visit to the exchange. Tap any cell to read it.',
    'Бросайте кубики. Богатейте на участках и акциях; бросок 3:3 даёт выход на биржу. Нажмите на клетку, чтобы узнать о ней.',
  ],
  purchase: [
    0,
    'Buy it, and rivals who stop here will pay you. There are no auctions: if you do not, it stays free.',
    'Купите, и соперники будут платить вам за остановку здесь. Торгов нет: если откажетесь, клетка останется свободной.',
  ],
  debt: [
    4,
    'You lack the cash to pay. Sell shares or buildings, or mortgage holdings, or let the game choose for you.',
    'Наличных не хватает. Продайте акции или постройки, заложите владения или доверьте выбор игре.',
  ],
  offer: offer(0),
  exchange: [
    1,
    'First buy the colour that your card will raise, then play the card. It pays you for every share of yours that moves, up or down.',
    'Сначала купите цвет, который поднимет ваша карточка, потом сыграйте её. Вам заплатят за каждую вашу акцию, чей курс вырос или упал.',
  ],
  broker: [
    1,
    'The fee buys one visit to the exchange: you may trade shares and play a card, which pays you for the prices that it moves.',
    'Плата даёт один выход на биржу: можно поторговать акциями и сыграть карточку, которая принесёт деньги за перемену курсов.',
  ],
  freeShares: [
    1,
    'Dear shares are worth the most now. Those that a card in your hand will raise may bring more later.',
    'Дорогие акции больше стоят сейчас. Те, что поднимет карточка у вас на руках, могут принести больше потом.',
  ],
  forcedShares: [
    1,
    'The card makes you buy shares of one colour, as far as your cash goes. You can sell them at the exchange.',
    'Карточка велит купить акции одного цвета, насколько хватит денег. Продать их можно на бирже.',
  ],
  priceRise: [
    1,
    'One of the colours that you hold rises in price. The bank pays every holder for it, rivals too.',
    'Один из ваших цветов дорожает. Банк заплатит за это всем держателям, в том числе соперникам.',
  ],
  hotel: [
    3,
    'Roulette is free to enter, but you pay what you lose. To trade without gambling, visit the exchange first.',
    'Вход в рулетку бесплатный, но проигрыш придётся платить. Чтобы поторговать без риска, идите сначала на биржу.',
  ],
  roulette: [
    3,
    'Each spin counts two dice on from your sector, and you win or lose what it reaches. You can choose to stop only on an Exit.',
    'Каждый бросок двух кубиков ведёт дальше по колесу, и вы получаете или платите то, что выпало. Уйти по своей воле можно только с «Выхода».',
  ],
  rouletteExit: [
    3,
    'You may leave now. If you spin again, you play on until the next Exit, the arrow or your last spin.',
    'Сейчас можно уйти. Если продолжите, придётся играть до следующего «Выхода», стрелки или последнего броска.',
  ],
  crossing: [
    2,
    'Crossing is optional. Abroad there are costly firms and roulette, but no Start to pay you for a lap.',
    'Переходить необязательно. За рубежом есть дорогие фирмы и рулетка, но нет Старта, который платит за круг.',
  ],
  crossroads: [
    2,
    'You must take one of the two roads: home to the big ring for a toll, or back abroad for nothing.',
    'Нужно выбрать одну из двух дорог: домой, на большой круг, за плату или снова за рубеж даром.',
  ],
}
