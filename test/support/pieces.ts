import { piecesAt, stockOf } from '../../src/rules/mechanics/buildings/ladder.js'

/** Throws unless the pieces on the board and the bank's stock make up the box, and only owners have built. */
export function checkPieces(ladder, state) {
  for (const [piece, supply] of Object.entries(ladder.supply)) {
    const onBoard = state.deeds.reduce((sum, { level }) => sum + piecesAt(ladder, level, piece), 0)
    const stock = stockOf(ladder, state, piece)
    if (stock < 0 || onBoard + stock !== supply)
      throw new Error(`${onBoard} of ${supply} ${piece} pieces are built`)
  }
  for (const { owner, mortgaged, level } of state.deeds) {
    if (level < 0 || level > ladder.levels.length) throw new Error(`A plot is at level ${level}`)
    if (level > 0 && (owner === null || mortgaged)) throw new Error('A free or mortgaged plot is built on')
    if (mortgaged && owner === null) throw new Error('A free plot is mortgaged')
  }
}
