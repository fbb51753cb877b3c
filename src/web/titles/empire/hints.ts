import { auction, drawsCard, offer } from '../../game/hints/common'
import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  planet: [
    2,
    'Rivals who stop on a planet pay its owner freight. A whole system of one colour takes rockets, which raise it.',
    'За остановку на планете соперники платят владельцу фрахт. Собрав систему одного цвета, можно ставить ракеты, и фрахт вырастет.',
  ],
  base: [
    1,
    'A base is bought like a planet, but takes no rockets. The more bases its owner has, the higher its freight.',
    'Базу покупают, как планету, но ракет на неё не ставят. Чем больше баз у владельца, тем выше фрахт.',
  ],
  tower: [
    1,
    'A tower’s freight depends on a new throw of the dice, and is higher if its owner has both towers.',
    'Фрахт на башне зависит от нового броска кубиков и растёт, если у владельца обе башни.',
  ],
  xFactor: drawsCard(4),
  contact: drawsCard(4),
  zone: [
    4,
    'You draw three cards, and carry out each before the next.',
    'Вы берёте три карточки и выполняете их одну за другой.',
  ],
  collapse: [
    4,
    'You are thrown on twice as far as you have just come.',
    'Вас бросает вперёд вдвое дальше, чем вы только что прошли.',
  ],
  anabiosis: [
    4,
    'You miss three turns, but still collect freight, bid and answer offers.',
    'Вы пропускаете три хода, но получаете фрахт, участвуете в торгах и отвечаете на предложения.',
  ],
  chronoclasm: [
    4,
    'Every mortgaged object, whoever owns it, goes back to the Fund and is free to buy again.',
    'Все заложенные объекты, чьи бы они ни были, отходят Фонду и снова продаются.',
  ],
  spaceport: [
    0,
    'Nothing happens here. Your next roll takes you to the outer ring, with Homer as its first step.',
    'Здесь ничего не происходит. Следующий бросок выведет на внешний круг, первый шаг — Гомер.',
  ],
  nullTransition: [
    3,
    'Your next roll goes into subspace, which pays for each step and lets you out on a planet of your choice.',
    'Следующий бросок ведёт в подпространство: оно платит за каждый шаг и выпускает на планету по вашему выбору.',
  ],
  mindSwap: [
    3,
    'You pay {amount}. On your third visit you exchange all your cash and objects with the player after you.',
    'Вы платите {amount}. На третий раз вы меняетесь всеми деньгами и объектами с тем, кто ходит после вас.',
  ],
  antiworld: [
    3,
    'Your next roll goes backwards round the small circle, and then out through the Spaceport.',
    'Следующий бросок ведёт назад по малому кругу, а затем наружу через Космодром.',
  ],
  sector: [
    3,
    'The Fund pays for each step in subspace. You leave at once, for one of this sector’s planets.',
    'За каждый шаг в подпространстве платит Фонд. Отсюда вы сразу выходите на одну из планет сектора.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  turn: [
    0,
    'Roll to fly; a double moves again. Buy planets, collect whole systems and outlast your rivals. Tap any cell to read it.',
    'Бросайте кубики; дубль даёт ещё ход. Покупайте планеты, собирайте системы и разоряйте соперников. Нажмите на клетку, чтобы узнать о ней.',
  ],
  purchase: [
    1,
    'Buy it, and rivals will pay you freight. If you do not, it is auctioned, and you are fined if nobody buys it.',
    'Купите, и соперники будут платить вам фрахт. Если откажетесь, начнутся торги, а если не купит никто, вас оштрафуют.',
  ],
  auction: auction(1),
  debt: [
    5,
    'You lack the cash to pay. Sell rockets or mortgage objects, or let the game choose. Chronoclasm takes whatever is mortgaged.',
    'Наличных не хватает. Продайте ракеты, заложите объекты или доверьте выбор игре. Заложенное может отнять Хроноклазм.',
  ],
  offer: offer(2),
  subspace: [
    3,
    'You land on the planet that you choose as on any other: a free one can be bought, and a rival’s costs freight.',
    'На выбранной планете всё как обычно: свободную можно купить, на чужой придётся платить фрахт.',
  ],
  seizure: [
    4,
    'The card gives you one object of the player after you, for nothing. Look for one that completes your system or breaks theirs.',
    'Карточка даром отдаёт вам один объект того, кто ходит после вас. Ищите тот, что дополнит вашу систему или разобьёт чужую.',
  ],
}
