import { float, list, object, text, whole } from '../../operations/fields.js'

const chancePoint = object('ChancePoint', "Each seat's chance of winning as a round began.", {
  seq: whole('The move in which the round began.'),
  round: whole('The round, from 1.'),
  chances: list(float('From 0 to 1.'), 'By seat index. They add up to 1.'),
})

const turningPoint = object('TurningPoint', 'A move that changed the chances much.', {
  seq: whole('The move. `asOf` gives the board after it.'),
  round: whole('The round in which it was made.'),
  seat: whole('Whose chance it changed most.'),
  swing: float('By how much, from −1 to 1.'),
  text: text('What happened, and what it did to that chance.'),
})

const costlyChoice = object('CostlyChoice', 'A choice that the expert bot would have made otherwise.', {
  seq: whole('The move.'),
  round: whole('The round in which it was made.'),
  cost: float("By how much the expert's choice would have left the seat's chance higher, up to 1."),
  question: text('What the seat was asked.'),
  played: text('What it chose.'),
  expert: text('What the expert would have chosen, knowing only what the seat knew.'),
  text: text('All of that, in words.'),
})

const seatReview = object(
  'SeatReview',
  "What moved a seat's chance from its first value to its result. The three parts add up to that change.",
  {
    seat: whole('Whose.'),
    luck: float("Everyone's dice and cards, with the debts and the openings that they brought."),
    choices: float('Its own choices, and the trades that it agreed to.'),
    rivals: float("The other seats' choices."),
    costliestChoices: list(costlyChoice, 'At most three, the costliest first.'),
  },
)

export const reviewShape = object(
  'Review',
  'How a finished game was won, by estimates fitted to games of bots.',
  {
    chances: list(chancePoint, 'One for each round.'),
    turningPoints: list(
      turningPoint,
      'Three to five, in the order of play; fewer if nothing changed the chances.',
    ),
    seats: list(seatReview, 'By seat index.'),
  },
)
