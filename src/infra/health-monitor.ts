import { EventEmitter } from 'node:events'

/** What a process knows of a server that it depends on. Each change is told once; `cut` is of one connection. */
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
