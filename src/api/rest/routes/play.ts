import { camelCase } from '../../../operations/spelling.js'
import { record, whole } from '../../../rules/engine/fields.js'
import { carryOn, setOrders, setOrdersInput } from '../../../features/games/automatic/orders.js'
import { pauseGame, pauseGameInput, resumeGame } from '../../../features/games/clocks/pause.js'
import {
  endVacation,
  startVacation,
  startVacationInput,
  viewVacation,
} from '../../../features/games/clocks/vacation.js'
import { play, playInput, resign } from '../../../features/games/play.js'
import { bodyOf, route, type RouteGroup } from '../route.js'
import { moment } from '../schemas/common.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { showGame, showMove } from '../show.js'
import { changing, inGame } from './act.js'

const vacation = record('Vacation', 'Time away, which stops your clocks in every game that allows it.', {
  until: moment('When it ends; null if you are not away.').nullable(),
  daysLeft: whole("What is left of this calendar year's allowance."),
})

export function playRoutes({ titles, game, move }: TitleSchemas): RouteGroup {
  const limits = titles.map(({ id, orders }) => [camelCase(id), orders.limits.optional()] as const)

  const routes = [
    route('POST /games/{id}/moves', {
      operationId: 'play',
      summary: 'Answer a decision',
      description:
        'Sending the same answer again changes nothing, however late, and gives the original move.',
      body: bodyOf(playInput, { decisionId: 'A decision of your own.', action: 'One of its legal actions.' }),
      reply: record('PlayResult', 'A move that has been stored, and the game as it is now.', { move, game }),
      async serve(call) {
        const { move, game } = await inGame(play)(call)
        return { move: showMove(move), game: showGame(game) }
      },
    }),
    route('POST /games/{id}/resign', {
      operationId: 'resign',
      summary: 'Give up',
      reply: game,
      serve: changing(resign),
    }),
    route('PATCH /games/{id}/orders', {
      operationId: 'setOrders',
      summary: 'Change your standing orders',
      description:
        "What is left out stays as it is. Limits go under the title's name, and replace the earlier ones.",
      body: bodyOf(setOrdersInput, {
        preset: 'How much the server does for you.',
        maxTurns: 'How many of your turns it plays unattended.',
        stopBeforeRoll: 'Whether you are to be asked before your next roll.',
        queue: 'Buildings and offers for your next turn. It replaces the earlier queue.',
      }).extend(Object.fromEntries(limits)),
      reply: game,
      serve: changing(setOrders),
    }),
    route('POST /games/{id}/carry-on', {
      operationId: 'carryOn',
      summary: 'Say that you have seen the game, so that your orders go on and a stand-in leaves',
      reply: game,
      serve: changing(carryOn),
    }),
    route('POST /games/{id}/pause', {
      operationId: 'pauseGame',
      summary: 'Ask for a pause, or agree to one',
      body: bodyOf(pauseGameInput, { days: 'For how long at most.' }),
      reply: game,
      serve: changing(pauseGame),
    }),
    route('POST /games/{id}/resume', {
      operationId: 'resumeGame',
      summary: 'End a pause, or turn down the request for one',
      reply: game,
      serve: changing(resumeGame),
    }),
    route('GET /me/vacation', {
      operationId: 'myVacation',
      summary: 'Read your vacation and allowance',
      reply: vacation,
      serve: ({ games, caller }) => viewVacation(games, caller),
    }),
    route('POST /me/vacation', {
      operationId: 'startVacation',
      summary: 'Go on vacation now',
      body: bodyOf(startVacationInput, { days: 'How long it lasts.' }),
      reply: vacation,
      serve: ({ games, caller, input }) => startVacation(games, caller, input),
    }),
    route('DELETE /me/vacation', {
      operationId: 'endVacation',
      summary: 'Come back early',
      reply: vacation,
      serve: ({ games, caller }) => endVacation(games, caller),
    }),
  ]
  return { name: 'Play', description: 'Moves, standing orders and clocks.', routes }
}
