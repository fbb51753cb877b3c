import {
  type Day,
  readDays,
  readTimeToMove,
  type TimeToMove,
} from '../../../features/admin/queries/activity.js'
import { countGames, type GameCount } from '../../../features/admin/queries/games.js'
import { MAX_DAYS, USUAL_DAYS } from '../../../features/admin/queries/period.js'
import {
  type GameLength,
  readLengths,
  readWinsByOrder,
  type WinsByOrder,
} from '../../../features/admin/queries/results.js'
import type { Builder } from '../builder.js'
import type { Enums } from '../types/enums.js'

export function addStatistics(builder: Builder, { TitleId, GameStatus }: Enums): void {
  const title = { type: TitleId, description: 'The title.' }

  const GameCount = builder.objectRef<GameCount>('GameCount').implement({
    description: 'How many games of a title have a status.',
    fields: (t) => ({
      title: t.expose('title', title),
      status: t.expose('status', { type: GameStatus, description: 'The status.' }),
      count: t.exposeInt('count', { description: 'How many.' }),
    }),
  })

  const DayActivity = builder.objectRef<Day>('DayActivity').implement({
    description: 'What happened on a day.',
    fields: (t) => ({
      date: t.exposeString('date', { description: '`YYYY-MM-DD`, in UTC.' }),
      moves: t.exposeInt('moves', { description: 'All moves, whoever made them.' }),
      playerMoves: t.exposeInt('playerMoves', {
        description: 'The decisions that people answered themselves.',
      }),
      newPlayers: t.exposeInt('newPlayers', { description: 'Accounts opened.' }),
      finishedGames: t.exposeInt('finishedGames', { description: 'Games that ended with a ranking.' }),
    }),
  })

  const GameLength = builder.objectRef<GameLength>('GameLength').implement({
    description: "How long a title's games last, to within 5% or a second.",
    fields: (t) => ({
      title: t.expose('title', title),
      games: t.exposeInt('games', { description: 'How many were counted.' }),
      medianMoves: t.exposeInt('medianMoves', { description: 'Half took no more moves than this.' }),
      p90Moves: t.exposeInt('p90Moves', { description: 'Nine in ten took no more moves than this.' }),
      medianSeconds: t.exposeInt('medianSeconds', { description: 'Half were over within this.' }),
      p90Seconds: t.exposeInt('p90Seconds', { description: 'Nine in ten were over within this.' }),
    }),
  })

  const TimeToMove = builder.objectRef<TimeToMove>('TimeToMove').implement({
    description: 'How long people take over a decision, to within 5% or a second.',
    fields: (t) => ({
      title: t.expose('title', title),
      moves: t.exposeInt('moves', { description: 'How many were counted.' }),
      medianSeconds: t.exposeInt('medianSeconds', { description: 'Half were made within this.' }),
      p90Seconds: t.exposeInt('p90Seconds', { description: 'Nine in ten were made within this.' }),
    }),
  })

  const WinsByOrder = builder.objectRef<WinsByOrder>('WinsByOrder').implement({
    description: 'Who wins at tables of one size, by order of play.',
    fields: (t) => ({
      title: t.expose('title', title),
      seatCount: t.exposeInt('seatCount', { description: 'The size of the table.' }),
      games: t.exposeInt('games', { description: 'How many were counted.' }),
      wins: t.exposeIntList('wins', {
        description: 'First to play first. A shared first place counts for each.',
      }),
    }),
  })

  builder.objectFields('Admin', (t) => {
    const args = {
      days: t.arg.int({
        description: `The last so many days: ${USUAL_DAYS} by default, ${MAX_DAYS} at most.`,
      }),
    }
    return {
      gameCounts: t.field({
        type: [GameCount],
        description: 'All games, by title and status.',
        resolve: (_, __, { games }) => countGames(games),
      }),
      activity: t.field({
        type: [DayActivity],
        description: 'Every day of the period, today last.',
        args,
        resolve: (_, period, { games }) => readDays(games, period),
      }),
      timeToMove: t.field({
        type: [TimeToMove],
        description: "By title, from the move that opened a decision to a person's own answer.",
        args,
        resolve: (_, period, { games }) => readTimeToMove(games, period),
      }),
      gameLengths: t.field({
        type: [GameLength],
        description: 'By title, over the games that finished in the period.',
        args,
        resolve: (_, period, { games }) => readLengths(games, period),
      }),
      winsByOrder: t.field({
        type: [WinsByOrder],
        description: 'By title and size of table, over the games that finished in the period.',
        args,
        resolve: (_, period, { games }) => readWinsByOrder(games, period),
      }),
    }
  })
}
