import type { HintText } from './hints'

/* Hints that several titles share. Each takes the paragraph of that title's rules. */

export const offer = (paragraph: number): HintText => [
  paragraph,
  'A rival proposes a trade. If you accept, both sides change hands at once. Refusing costs nothing.',
  'Соперник предлагает сделку. Если согласиться, обмен пройдёт сразу. Отказ ничего не стоит.',
]

export const drawsCard = (paragraph: number): HintText => [
  paragraph,
  'You draw a card and do what it says, for better or worse. All the cards are listed in the rules.',
  'Вы берёте карточку и делаете, что в ней сказано, к добру или к худу. Все карточки перечислены в правилах.',
]

export const income = (paragraph: number): HintText => [
  paragraph,
  'The bank pays {amount} to whoever stops here.',
  'Тому, кто здесь остановился, банк платит {amount}.',
]

export const fine = (paragraph: number): HintText => [
  paragraph,
  'Whoever stops here pays the bank {amount}.',
  'Тот, кто здесь остановился, платит банку {amount}.',
]

export const auction = (paragraph: number): HintText => [
  paragraph,
  'The highest bid buys. If bids are secret, name the most that you would pay: the winner pays just enough to beat the next bid.',
  'Покупает тот, кто даст больше. Если ставки тайные, назовите свой предел: победитель платит ровно столько, чтобы перебить вторую ставку.',
]

export const plot = (paragraph: number): HintText => [
  paragraph,
  'A plot can be bought while it is free. After that, rivals who stop on it pay its owner rent, unless it is mortgaged.',
  'Свободный участок можно купить. После этого соперники, которые на нём остановятся, платят владельцу, если участок не заложен.',
]

export const purchaseOrAuction = (paragraph: number): HintText => [
  paragraph,
  'Buy it, and rivals will pay you rent. All three plots of a colour let you build. If you do not buy, it is auctioned.',
  'Купите участок, и соперники будут вам платить. Три участка одного цвета позволяют строить. Если не купите, он уйдёт на торги.',
]
