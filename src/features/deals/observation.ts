import { defineOperation } from '../../operations/operation.js'
import { offerQuestion } from '../../rules/mechanics/trade/trading.js'
import { viewGame } from '../games/read.js'
import { observationOutput } from '../games/views/observation.js'
import { deal } from './operations.js'
import { readDeal } from './store.js'

export const dealObservation = defineOperation({
  description:
    'Reads what a bot file is given to answer a deal, which it sees as an offer. It is null unless the deal awaits the reader.',
  scope: 'READ',
  route: 'GET /deals/{id}/observation',
  parent: deal,
  graphql: { name: 'observation' },
  output: observationOutput,
  async run({ games, caller }, _input, { id, gameId, awaitsMe }) {
    const stored = awaitsMe && (await readDeal(games.db.sql, id))
    if (!stored) return null
    return (await viewGame(games, caller, gameId)).observation(offerQuestion(stored.from, stored.offer))
  },
})
