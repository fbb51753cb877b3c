import { Command, InvalidArgumentError, Option } from 'commander'
import { EXPLOITERS } from './bots/exploiters.js'
import { LUCK_HEADING, luckOf } from './bots/luck.js'
import { HEADING, measure, rowsWith, TRADING_GAMES } from './bots/table.js'

/* How often the expert wins, and how often it can be beaten by players written to exploit it. */

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 1.')
  return Number(text)
}

const command = new Command('npm run bench:bots --')
  .option('--games <n>', 'games in a row', count, 1000)
  .option('--row <names...>', 'only these rows, or those with this part: standard/odessa, no-trades, empire')
  .addOption(
    new Option('--exploiter <names...>', "which exploiters play, in place of each game's best").choices(
      Object.keys(EXPLOITERS),
    ),
  )
  .option('--luck', 'instead, measure how much choices matter when nobody trades')
  .parse()
const { games, row, exploiter, luck } = command.opts<{
  games: number
  row?: string[]
  exploiter?: string[]
  luck?: true
}>()

const isChosen = ({ name }: { name: string }): boolean =>
  row?.some((part) => `/${name}/`.includes(`/${part.toLowerCase()}/`)) ?? true
const all = luck ? TRADING_GAMES : rowsWith(exploiter)
if (!all.some(isChosen))
  command.error(`No such row. The rows are ${all.map(({ name }) => name).join(', ')}.`, { exitCode: 2 })

console.log(`${games} games a row, with four seats.\n\n${luck ? LUCK_HEADING : HEADING}`)
if (luck) for (const game of TRADING_GAMES.filter(isChosen)) console.log(luckOf(game, games))
else
  for (const each of rowsWith(exploiter).filter(isChosen)) {
    const { line, isMissed } = measure(each, games)
    console.log(line)
    if (isMissed) process.exitCode = 1
  }
