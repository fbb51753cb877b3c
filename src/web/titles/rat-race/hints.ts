import type { TitleHints } from '../../game/hints/hints'

export const cells: TitleHints['cells'] = {
  start: [
    0,
    'A lap ends here. Start pays nothing: Paydays do.',
    'Здесь кончается круг. Старт ничего не платит, деньги приносит «Получка».',
  ],
  business: [
    1,
    'You draw a business, and may buy it if you have the cash. It adds to your income every month.',
    'Вы берёте карточку бизнеса и можете купить его, если хватает денег. Он приносит доход каждый месяц.',
  ],
  purchases: [
    3,
    'A luxury is on offer. Each costs upkeep, but your goal may need it.',
    'Вам предлагают крупную покупку. Её придётся содержать, но она может быть нужна для вашей цели.',
  ],
  chance: [
    1,
    'You draw an opportunity, such as an odd job, land, a house or shares. You may turn it down.',
    'Вам выпадает возможность: например, подработка, земля, дом или акции. От неё можно отказаться.',
  ],
  expenses: [
    2,
    'You draw a bill, and pay it if it applies to you. What cash does not cover becomes debt.',
    'Вы берёте счёт и платите, если он вас касается. Чего не хватит, запишут в долг.',
  ],
  market: [
    1,
    'A Market card may concern everyone. Most name a price at which holders may sell land, houses or shares.',
    'Карточка рынка может коснуться всех. Чаще всего она называет цену, по которой можно продать землю, дома или акции.',
  ],
  bankruptcy: [
    1,
    'You lose your newest business, if you have any. If it was your only one, you get your job back.',
    'Вы теряете самый новый бизнес, если он есть. Если он был единственным, вы возвращаетесь на работу.',
  ],
  payday: [
    0,
    'Stopping here or passing brings your cashflow: income less expenses. If that is negative, you pay.',
    'Остановка здесь или проход приносит денежный поток: доходы минус расходы. Если он отрицательный, платите вы.',
  ],
  profit: [
    3,
    'This is the Payday of the rich: stopping here or passing brings your cashflow.',
    'Это «Получка» богатых: остановка здесь или проход приносит денежный поток.',
  ],
  wedding: [
    0,
    'If you are single, you marry. A man pays for the wedding, and a wife pays nothing for her children.',
    'Кто не в браке, вступает в брак. Мужчина платит за свадьбу, а замужняя женщина не тратится на детей.',
  ],
  rest: [
    0,
    'You miss two turns. You may still sell when a Market card makes an offer.',
    'Вы пропускаете два хода. Продавать по карточкам рынка можно и на отдыхе.',
  ],
  child: [
    0,
    'A woman or a married man has a child, and gets a grant. Children add to the monthly expenses of all but a wife.',
    'У женщины или женатого мужчины рождается ребёнок, и выдают пособие. Дети увеличивают расходы у всех, кроме замужних.',
  ],
  divorce: [
    0,
    'A marriage ends. A man loses his children and half his cash; a woman keeps both.',
    'Брак распадается. Мужчина теряет детей и половину наличных, женщина сохраняет и то и другое.',
  ],
  fired: [
    0,
    'If you have a job, your next Payday brings no salary. After that you work as before.',
    'Если вы работаете, ближайшая «Получка» придёт без зарплаты. Дальше всё по-прежнему.',
  ],
  whim: [
    4,
    'Each whim is sold once, earns nothing and cannot be resold. Your goal says whether you need one to win.',
    'Каждая причуда продаётся один раз, дохода не даёт и не перепродаётся. Нужна ли она для победы, сказано в вашей цели.',
  ],
  deputy: [
    3,
    'Deputies are for sale here, unseen. Those marked OK open corrupt deals to you.',
    'Здесь вслепую покупают депутатов. Те, что с пометкой «ОК», открывают коррупционные сделки.',
  ],
  tax: [
    3,
    'The tax takes a part of your cash. Property is not taxed.',
    'Налоговая забирает часть наличных. Имущество налогом не облагается.',
  ],
}

export const decisions: TitleHints['decisions'] = {
  sex: [
    0,
    'You get a random profession from the pile that you choose. The choice also decides what weddings, children and divorces cost you.',
    'Профессия достанется наугад из выбранной стопки. От выбора зависит и то, во что обойдутся свадьба, дети и развод.',
  ],
  turn: [
    3,
    'Roll to move. Raise your cashflow with businesses until you can leave your job and move up to the outer ring.',
    'Бросайте кубик. Наращивайте поток бизнесами, пока не сможете бросить работу и перейти на внешний круг.',
  ],
  businessDeck: [
    1,
    'Small businesses are cheap; medium ones cost and earn far more. Looking is free, and you need not buy.',
    'Малый бизнес дёшев, средний стоит и приносит гораздо больше. Посмотреть можно бесплатно, покупать необязательно.',
  ],
  business: [
    1,
    'A business pays every month, and cannot be sold at will. A job leaves time for only one.',
    'Бизнес приносит доход каждый месяц, но продать его по желанию нельзя. С работой можно совмещать только один.',
  ],
  chance: [
    1,
    'An odd job pays at once. Land, houses and shares earn nothing until a Market card lets you sell them, so buy them cheap.',
    'Подработка оплачивается сразу. Земля, дома и акции ничего не дают, пока рынок не позволит их продать, так что берите дёшево.',
  ],
  luxury: [
    3,
    'A luxury costs upkeep every month, though a car ends your fares and a flat your rent. Credit must be paid off before you move up.',
    'Покупку придётся содержать, зато машина избавляет от платы за проезд, а квартира — от аренды. С кредитом в Мир богатых не пустят.',
  ],
  expansion: [
    1,
    'The card raises the income of one of your small businesses for good. Bankruptcy takes the newest, so an older one is safer.',
    'Карточка навсегда поднимает доход одного из малых бизнесов. Банкротство отнимает самый новый, так что старый надёжнее.',
  ],
  marketOffer: [
    1,
    'Every holder may sell at this price, but only now. Compare it with what you paid.',
    'По этой цене может продать любой владелец, но только сейчас. Сравните её с тем, что вы заплатили.',
  ],
  payOff: [
    3,
    'A new official wants a pay-off. If you do not raise it, you lose all your corrupt businesses and city land.',
    'Новый чиновник требует откупа. Если не соберёте деньги, потеряете весь коррупционный бизнес и городскую землю.',
  ],
  shortfall: [
    2,
    'Your cash and the debt that you are allowed do not cover this. Sell something from the list at half its cost, or let the game choose.',
    'Наличных и разрешённого долга не хватает. Продайте что-нибудь из списка за полцены или доверьте выбор игре.',
  ],
  deputies: [
    3,
    'You name the number once and buy unseen. Only those marked OK are of use.',
    'Число называют один раз и покупают вслепую. Годятся только те, что с пометкой «ОК».',
  ],
  whim: [
    4,
    'Your goal lists what you still need to win. A whim beyond that only keeps it from your rivals.',
    'Чего не хватает для победы, сказано в вашей цели. Лишняя причуда нужна разве что затем, чтобы не досталась соперникам.',
  ],
}
