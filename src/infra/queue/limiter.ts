/** The jobs that this process has in hand, whether a queue brought them or not. */
export class Hands<Job> {
  private readonly busy = new Set<Promise<void>>()

  /** `work` must not throw. */
  constructor(
    private readonly count: number,
    private readonly work: (job: Job) => Promise<void>,
  ) {}

  perform(job: Job): Promise<void> {
    const done: Promise<void> = this.work(job).finally(() => this.busy.delete(done))
    this.busy.add(done)
    return done
  }

  /** Begins each job when a hand is free. It waits for none to end, so that a slow one holds up no other. */
  async begin(jobs: readonly Job[], stopping: AbortSignal): Promise<void> {
    for (const job of jobs) {
      while (this.busy.size >= this.count) await Promise.race(this.busy)
      if (stopping.aborted) return
      void this.perform(job)
    }
  }

  async finish(): Promise<void> {
    while (this.busy.size > 0) await Promise.all(this.busy)
  }
}
