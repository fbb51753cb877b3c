import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import type { Caller, User } from '../../operations/caller.js'
import { flag, id, list } from '../../operations/fields.js'
import { line, orElse, paragraph } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, Page, pageOf } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { offer } from '../../rules/engine/offer.js'
import { required, type Seat } from '../../rules/engine/state.js'
import type { Draft } from '../games/draft.js'
import { admitPlayer, type Game, seatOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { game } from '../games/read.js'
import { keyReused } from '../games/refusals.js'
import { tradableShape } from '../games/views/decision.js'
import { viewOf } from '../games/views/game.js'
import { belongsTo, type Deal } from './deal.js'
import { answerOpenDeal, noSuchDeal, notTheRecipient, propose, requireOpen } from './negotiate.js'
import { moveDeal } from './steps.js'
import { listDeals, readDeal, readDealByKey } from './store.js'
import { dealShape, type DealView, viewDeal } from './view.js'

const MAX_NOTE_LENGTH = 500
const PROPOSING = defineRate('TOO_MANY_DEALS', { max: 60, seconds: 60, of: { en: 'deals', ru: 'сделок' } })

const notTheProposer = defineRefusal('FORBIDDEN', 'NOT_THE_PROPOSER', {
  en: 'Only the player who proposed a deal may withdraw it.',
  ru: 'Отозвать сделку может только тот, кто её предложил.',
})

const dealId = id('The deal.')

export interface DealRequest {
  readonly games: Games
  readonly caller: Caller
  readonly user: User
}

export const tradable = defineOperation({
  description: "Lists what a deal may hold now, whoever's turn it is.",
  scope: 'NONE',
  route: 'GET /games/{id}/tradable',
  parent: game,
  output: list(tradableShape, 'Empty unless the game is running and its title has trades.'),
  run: (_call, _input, view) => view.tradable,
})

export const deals = defineOperation({
  description: "Lists the reader's own deals in a game, latest first. A spectator has none.",
  scope: 'OPTIONAL',
  route: 'GET /games/{id}/deals',
  parent: game,
  input: keyedPaging,
  output: pageOf('Deal', 'A page of deals, latest first.', dealShape),
  async run({ db, caller, user }, window, view) {
    const { id: gameId, mySeat: seat } = view
    const { edges, pageInfo } = await keyedPage(window, async (limit) =>
      user && seat !== null ? listDeals(db.sql, { gameId, userId: user.id, seat }, window.after, limit) : [],
    )
    caller.budget?.spend(edges.length * WORK.chatMessage)
    return new Page(
      edges.map(({ cursor, node }) => ({ cursor, node: viewDeal(view, node) })),
      pageInfo,
    )
  },
})

export const proposeDeal = defineOperation({
  description:
    'Proposes a trade to another player, at any time. Only you two see it, and nothing waits for it. A bot answers at once.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/deals',
  rest: { status: 201 },
  input: {
    gameId,
    offer: offer.describe('The trade, which must be legal as things stand.'),
    note: orElse(paragraph(MAX_NOTE_LENGTH), null).describe(
      `Your own words, up to ${MAX_NOTE_LENGTH} characters.`,
    ),
    counterTo: id('An open deal for you, which this one answers and closes.').nullish(),
    idempotencyKey: orElse(line(128), null).describe(
      'Sent again with the same key, a request gives the same deal.',
    ),
  },
  output: dealShape,
  async run(call, { gameId, offer, idempotencyKey, ...input }) {
    const { db, games, user } = call
    const terms = { offer, note: input.note || null, counterTo: input.counterTo ?? null }
    admitPlayer((await games.load(gameId)).record, user)
    if (terms.counterTo !== null && (await ownDeal(call, terms.counterTo)).deal.gameId !== gameId)
      throw noSuchDeal()
    await games.quotas.spend(PROPOSING, user.id)

    let earlier: Deal | undefined
    const load = async (): Promise<Game> => {
      // The game comes first: if a repeat is stored after that, the commit finds a newer version and retries.
      const loaded = await games.load(gameId)
      earlier =
        idempotencyKey === null ? undefined : await readDealByKey(db.sql, gameId, user.id, idempotencyKey)
      return loaded
    }
    const decide = (draft: Draft): string => {
      const from = admitPlayer(draft.record, user)
      if (!earlier) return propose(draft, { from, idempotencyKey, ...terms })
      const { offer, note, counterTo } = earlier
      if (!isDeepStrictEqual({ offer, note, counterTo }, terms)) throw keyReused()
      return earlier.id
    }
    return viewOwnDeal(
      call,
      (await games.change(gameId, decide, { load, budget: call.caller.budget })).result,
    )
  },
})

export const answerDeal = defineOperation({
  description:
    'Accepts or refuses a deal. An accepted one is binding, and is carried out before the next roll of either party. Repeating the answer changes nothing.',
  scope: 'PLAY',
  route: 'POST /deals/{dealId}/answer',
  input: { dealId, accept: flag('Whether you agree.') },
  output: dealShape,
  run: (call, { dealId, accept }) => answer(call, dealId, accept),
})

export const withdrawDeal = defineOperation({
  description: 'Withdraws an open deal that you proposed. Withdrawing it again changes nothing.',
  scope: 'PLAY',
  route: 'POST /deals/{dealId}/withdraw',
  input: { dealId },
  output: dealShape,
  run: (call, { dealId }) =>
    changeDeal(call, dealId, (draft, deal, seat) => {
      if (seat !== deal.from) throw notTheProposer()
      if (deal.status !== 'WITHDRAWN') moveDeal(draft, requireOpen(draft, deal.id), { status: 'WITHDRAWN' })
    }),
})

export const deal = defineOperation({
  description: 'Reads one of your deals.',
  scope: 'READ',
  route: 'GET /deals/{id}',
  graphql: { nullable: true },
  input: { id: dealId },
  output: dealShape,
  run(call, { id }) {
    call.caller.budget?.spend(WORK.game)
    return viewOwnDeal(call, id)
  },
})

export function answer(request: DealRequest, id: string, accept: boolean): Promise<DealView> {
  return changeDeal(request, id, (draft, deal, seat) => {
    if (seat !== deal.offer.to) throw notTheRecipient()
    const isRepeat = accept ? deal.status === 'AGREED' || deal.status === 'DONE' : deal.status === 'REFUSED'
    if (!isRepeat) answerOpenDeal(draft, deal.id, accept)
  })
}

export async function viewOwnDeal(request: DealRequest, id: string): Promise<DealView> {
  const { game, deal } = await ownDeal(request, id)
  return viewDeal(viewOf(request.games, game, request.caller), deal)
}

async function changeDeal(
  request: DealRequest,
  id: string,
  decide: (draft: Draft, deal: Deal, seat: Seat) => void,
): Promise<DealView> {
  const { games, user } = request
  let { deal } = await ownDeal(request, id)
  const load = async (): Promise<Game> => {
    // The game comes first: if the deal changes after that, the commit finds a newer version and retries.
    const loaded = await games.load(deal.gameId)
    deal = required(await readDeal(games.db.sql, id), 'deal')
    return loaded
  }
  await games.change(deal.gameId, (draft) => decide(draft, deal, admitPlayer(draft.record, user)), {
    load,
    budget: request.caller.budget,
  })
  return viewOwnDeal(request, id)
}

/** A deal with its game. To all but its two parties, it does not exist. */
async function ownDeal(
  { games, caller, user }: DealRequest,
  id: string,
): Promise<{ game: Game; deal: Deal }> {
  const deal = z.guid().safeParse(id).success && (await readDeal(games.db.sql, id))
  if (!deal) throw noSuchDeal()
  const game = await games.load(deal.gameId, caller.budget)
  if (!belongsTo(deal, user.id, seatOf(game.record, user))) throw noSuchDeal()
  return { game, deal }
}
