/** Amounts that are used both in a cell's note and in a rule. */
export const FEES = {
  broker: 1_000,
  bankCrossing: 25_000,
  customs: 10_000,
  dutyPerAcquisition: 5_000,
  crossroads: 5_000,
  clinic: 30_000,
  supermarket: 20_000,
} as const
