export const STARTING_CASH = 100_000
export const LAP_BONUS = 15_000
export const PREMIUM = 1_000
export const TAX_PERCENT = 10

export const DOLLARS = 'dollars'
/** Roubles to the dollar, in both directions. */
export const RATE = 5
