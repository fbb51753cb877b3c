import type { z } from 'zod'
import { deprecated, flag, key, list, money, oneOf, record, whole } from '../../engine/fields.js'
import { turnFields } from '../../engine/view.js'
import { pilesField } from '../../mechanics/cards/discards.js'
import { assetKindField, companyField, sexField } from './events/fields.js'
import { NEEDS } from './goals.js'

const income = record('RatRaceIncome', 'Monthly income, line by line.', {
  salary: money('From the job; 0 after quitting.'),
  smallBusiness: money('From small businesses, with their expansions.'),
  mediumBusiness: money('From medium businesses.'),
  largeBusiness: money('From large businesses.'),
  corruptBusiness: money('From corruption.'),
  total: money('All of it.'),
})

const expenses = record('RatRaceExpenses', 'Monthly expenses, line by line.', {
  rent: money('Rent; 0 with a flat.'),
  food: money('Food.'),
  clothes: money('Clothes.'),
  fares: money('Fares; 0 with a car.'),
  phone: money('The phone.'),
  children: money('Children; 0 for a married woman.'),
  credits: money('The payments on all credits.'),
  car: money('The upkeep of cars.'),
  flat: money('The upkeep of flats.'),
  cottage: money('The upkeep of cottages.'),
  yacht: money('The upkeep of yachts.'),
  plane: money('The upkeep of planes.'),
  total: money('All of it.'),
})

const asset = record('RatRaceAsset', 'A business, a plot, a country house or a luxury.', {
  number: whole('Unique within the game. Actions on it have the target `<kind>-<number>`.'),
  id: deprecated(
    whole('Its number.'),
    'Use `number`. Games give one id to different assets, which a cache mixes up.',
  ),
  card: key('Its card.'),
  kind: assetKindField,
  cost: money('Its cash price.'),
  income: money('What it earns a month.'),
  area: whole('In sotkas; null unless it is land.').nullable(),
})

const shareholding = record('RatRaceShareholding', 'The shares held in one company.', {
  company: companyField,
  count: whole('How many.'),
  cost: money('What they cost in all.'),
})

const credit = record('RatRaceCredit', 'A credit that is still being paid.', {
  asset: whole('The number of the car or flat.'),
  payment: money('What is paid at each Payday or Profit.'),
  paymentsLeft: whole('How many payments remain.'),
  owed: money('What paying it off would cost.'),
})

const lack = record('RatRaceLack', 'A condition that a player does not meet yet.', {
  need: oneOf('RatRaceNeed', 'A condition of moving up or of winning.', NEEDS),
  sum: money('How much must be gained or repaid; null if it is no matter of money.').nullable(),
})

const player = record('RatRacePlayer', 'A character and their balance sheet.', {
  seat: whole('The seat.'),
  sex: sexField.nullable(),
  profession: key('The profession’s card; null before the deal and for a player who is out.').nullable(),
  ring: oneOf('RatRaceRing', 'The World of the Poor, or of the Rich.', ['inner', 'outer']),
  employed: flag('Whether they have a job.'),
  fired: flag('Whether the next Payday brings no salary.'),
  married: flag('Whether they are married.'),
  children: whole('How many children they have.'),
  turnsToMiss: whole('How many turns of rest remain.'),
  income,
  expenses,
  cashflow: money('Income less expenses.'),
  debt: money('Unpaid bills, up to the limit of debt: 10,000 unless the game changes it.'),
  assets: list(asset, 'Oldest first.'),
  shares: list(shareholding, 'Oldest first.'),
  credits: list(credit, 'Oldest first.'),
  whims: list(whole('A cell.'), 'The whims that are theirs.'),
  deputies: whole('How many deputies they hold.'),
  okDeputies: whole('How many of those are OK; null to others until the game is over.').nullable(),
  lacksToMoveUp: list(lack, 'What still keeps them on the inner ring.'),
  lacksToWin: list(lack, 'What they still need to win.'),
})

export const viewSchema = record('RatRaceState', 'A game of Rat Race, as one viewer sees it.', {
  ...turnFields,
  players: list(player, 'By seat.'),
  piles: pilesField,
  cashToMoveUp: money('The cash that moving up takes.'),
  cashflowToMoveUp: money('The least cashflow that moving up takes.'),
})

export type RatRaceView = z.output<typeof viewSchema>
export type Sheet = z.output<typeof player>
