import { Presets, SingleBar } from 'cli-progress'
import type { Progress } from '../infra/progress.js'

const MS_BETWEEN_LINES = 5_000

/** Shows a job's progress on standard error: as a bar on a terminal, and otherwise as a line every few seconds. */
export async function withProgress<Result>(
  doing: string,
  units: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const { isTTY } = process.stderr
  const format = `${doing} ${isTTY ? '{bar} ' : ''}{percentage}%, {value} of {total} ${units}`
  const bar = new SingleBar(
    { format, linewrap: true, noTTYOutput: true, notTTYSchedule: MS_BETWEEN_LINES },
    Presets.shades_classic,
  )
  try {
    return await work((done, total) => {
      if (!bar.isActive) bar.start(total, done)
      bar.setTotal(total)
      bar.update(done)
    })
  } finally {
    bar.stop()
  }
}
