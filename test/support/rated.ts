import { safeDefault } from '../../src/rules/engine/decision.js'

/** Makes everybody's moves by hand, in one change, until `done` or the end: those of `choose`, else the defaults. */
export async function playUntil({ games }, { id }, done, choose?) {
  await games.change(id, (draft) => {
    while (!draft.match.over && !done(draft.match)) {
      const [decision] = draft.match.decisions
      draft.play(decision, choose?.(decision) || safeDefault(decision), 'PLAYER')
    }
  })
}

export const playToRound = (server, table, round = 3) =>
  playUntil(server, table, ({ state }) => state.round >= round)

/** A game that has gone far enough to be rated, however it ends. */
export async function ratedTable(server, seats = 2, terms = {}) {
  const table = await server.table(seats, terms)
  await playToRound(server, table)
  return table
}
