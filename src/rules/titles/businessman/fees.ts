/** The sums that both a cell's note and a rule speak of. */
export const FEES = {
  broker: 1_000,
  bankCrossing: 25_000,
  customs: 10_000,
  dutyPerAcquisition: 5_000,
  crossroads: 5_000,
  clinic: 30_000,
  supermarket: 20_000,
} as const
