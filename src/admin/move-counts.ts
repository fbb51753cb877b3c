export { sumUp as countMoves } from './sums/sum-up.js'
