/** One line of the report. */
export interface Figure {
  readonly what: string
  readonly measured: string
  /** Absent for a figure that is only for information. */
  readonly target?: { readonly text: string; readonly met: boolean }
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]
}

export const median = (values: readonly number[]) => quantile(values, 0.5)
export const mean = (values: readonly number[]) => values.reduce((sum, each) => sum + each) / values.length
export const whole = (value: number) => Math.round(value).toLocaleString('en')
export const ms = (value: number) => `${value.toPrecision(value < 1000 ? 3 : 4)} ms`

export function ratioAtLeast(what: string, ratio: number, least: number, from = ''): Figure {
  return {
    what,
    measured: `${ratio.toFixed(2)}×${from}`,
    target: { text: `≥ ${least}×`, met: ratio >= least },
  }
}

export function ratioAtMost(what: string, ratio: number, most: number, from = ''): Figure {
  const text = `≤ ${Number(most.toFixed(2))}×`
  return { what, measured: `${ratio.toFixed(2)}×${from}`, target: { text, met: ratio <= most } }
}

export function atOnce<Result>(count: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)))
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
