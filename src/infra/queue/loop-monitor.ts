import type { Logger } from 'pino'

const TICK_MS = 1_000
/**
 * Longer than it takes to close a silent connection. Counted in ticks, so that a pause of the whole process does not
 * count.
 */
const MAX_BEHIND_TICKS = 20

interface Loop {
  readonly name: string
  readonly maxFailures: number
  /** The rounds that have begun and not ended. */
  running: number
  /** For how long the loop has been running or failing since its last successful round. */
  behindTicks: number
  failures: number
  lastError?: unknown
  stalled: boolean
}

/** Knows which of a process's loops have stalled or keep failing, and logs each change. */
export class LoopMonitor {
  private readonly loops: Loop[] = []

  /** While `isPaused` holds, as when the database is known to be down, neither time nor failures are counted. */
  constructor(
    private readonly log: Logger,
    private readonly isPaused: () => boolean = () => false,
  ) {}

  get stalled(): string[] {
    return this.loops.filter(({ stalled }) => stalled).map(({ name }) => name)
  }

  /** Whether some loop is in the middle of a round. */
  get running(): boolean {
    return this.loops.some(({ running }) => running > 0)
  }

  /** Wraps `round` so that it is monitored. Several calls may run at once. */
  watch<Args extends unknown[], Result>(
    name: string,
    round: (...args: Args) => Promise<Result>,
    maxFailures = Infinity,
  ): (...args: Args) => Promise<Result> {
    const loop: Loop = { name, maxFailures, running: 0, behindTicks: 0, failures: 0, stalled: false }
    this.loops.push(loop)
    return async (...args) => {
      loop.running++
      try {
        const result = await round(...args)
        loop.failures = loop.behindTicks = 0
        loop.lastError = undefined
        return result
      } catch (error) {
        if (!this.isPaused()) loop.failures++
        loop.lastError = error
        throw error
      } finally {
        loop.running--
        this.updateStatus(loop)
      }
    }
  }

  /** Starts counting time, and returns the function that stops it. Until then, only failures count. */
  start(): () => void {
    const timer = setInterval(() => this.tick(), TICK_MS).unref()
    return () => clearInterval(timer)
  }

  private tick(): void {
    if (this.isPaused()) return
    for (const loop of this.loops) {
      if (loop.running > 0 || loop.failures > 0) loop.behindTicks++
      this.updateStatus(loop)
    }
  }

  private updateStatus(loop: Loop): void {
    const stalled = loop.failures >= loop.maxFailures || loop.behindTicks >= MAX_BEHIND_TICKS
    if (stalled === loop.stalled) return
    loop.stalled = stalled
    if (!stalled) this.log.info({ loop: loop.name }, 'A loop runs again')
    else if (loop.failures === 0) this.log.error({ loop: loop.name }, 'A loop has stalled')
    else this.log.error({ loop: loop.name, reason: loop.lastError }, 'A loop keeps failing')
  }
}
