export const DEAL = `id status note seq reason reasonText text counterTo awaitsMe expiresAt giveValue takeValue
  offer { from to give { items cash } take { items cash } }`

export const propose = (player, { id }, offer, more = {}) =>
  player.mutate('proposeDeal', { gameId: id, offer, ...more }, DEAL)
export const answer = (player, { id }, accept = true) =>
  player.mutate('answerDeal', { dealId: id, accept }, DEAL)
export const withdraw = (player, { id }) => player.mutate('withdrawDeal', { dealId: id }, DEAL)
export const reread = (player, { id }) => player.ask(`query ($id: ID!) { deal(id: $id) { ${DEAL} } }`, { id })
export const dealsOf = async (player, { id }) =>
  (await player.game(id, `deals { nodes { ${DEAL} } }`)).deals.nodes

/** A game of three, with its players in the order of play. The first is about to roll. */
export async function tableOfThree(server, terms = {}) {
  const table = await server.table(3, terms)
  const { order } = (await table.read('state { order }')).state
  const [first, second, third] = order.map((seat) => Object.assign(table.players[seat], { seat }))
  return { table, first, second, third }
}

/** Each seat of a game dealt with `PLOTS` owns two plots. */
export const PLOTS = { 36: 0, 31: 0, 38: 1, 33: 1, 39: 2, 34: 2 }
export const plotOf = ({ seat }, which = 0) =>
  `cell-${
    [
      [36, 31],
      [38, 33],
      [39, 34],
    ][seat][which]
  }`
export const sale = (seller, buyer, cash = 1_000, which = 0) => ({
  to: buyer.seat,
  give: { items: [plotOf(seller, which)] },
  take: { cash },
})
