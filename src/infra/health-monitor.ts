import { EventEmitter } from 'node:events'

/**
 * Tracks whether a server that this process depends on is up, and emits each change once. `cut` reports that one
 * silent connection was closed.
 */
export class HealthMonitor extends EventEmitter<{ down: [reason: unknown]; up: []; cut: [] }> {
  #up = true

  get up(): boolean {
    return this.#up
  }

  protected markUp(): void {
    if (this.#up) return
    this.#up = true
    this.emit('up')
  }

  protected markDown(reason: unknown): void {
    if (!this.#up) return
    this.#up = false
    this.emit('down', reason)
  }
}
