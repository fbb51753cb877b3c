/** The server's only source of time, so that tests can move it. */
export type Clock = () => Date

export const systemClock: Clock = () => new Date()

export const HOUR = 3600
export const DAY = 24 * HOUR

export function secondsAfter(moment: Date, seconds: number): Date {
  return new Date(moment.getTime() + Math.round(seconds * 1000))
}

export function secondsBetween(earlier: Date, later: Date): number {
  return (later.getTime() - earlier.getTime()) / 1000
}

export function latest(moment: Date, ...others: (Date | null | undefined)[]): Date {
  return others.reduce<Date>((last, other) => (other && other > last ? other : last), moment)
}
