/** The server's only source of time, so that tests can move it. */
export type Clock = () => Date

export const systemClock: Clock = () => new Date()

export function secondsAfter(moment: Date, seconds: number): Date {
  return new Date(moment.getTime() + seconds * 1000)
}
