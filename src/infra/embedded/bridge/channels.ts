import type { ListenCommand } from './sql-text.js'

/** The channels that one connection listens to. As in PostgreSQL, a change counts once it commits. */
export class Channels {
  readonly names = new Set<string>()
  #uncommitted: ListenCommand[] = []

  request(command: ListenCommand): void {
    this.#uncommitted.push(command)
  }

  commit(): void {
    for (const { listen, channel } of this.#uncommitted.splice(0)) {
      if (channel === null) this.names.clear()
      else if (listen) this.names.add(channel)
      else this.names.delete(channel)
    }
  }

  rollBack(): void {
    this.#uncommitted = []
  }
}
