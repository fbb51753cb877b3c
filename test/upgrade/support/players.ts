import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { vi } from 'vitest'
import { PATIENTLY } from '../../faults/support/run-settings.js'
import { SimulatedPlayers } from '../../faults/support/simulated-players.js'

const EVENTS = ['move.made', 'game.started', 'game.finished', 'turn.due', 'turn.expired']

/** The fault run's players, kept to what 1.0.0 offered. */
export class EarlierPlayers extends SimulatedPlayers {
  override people(count = 2) {
    return super.people(count, EVENTS)
  }

  override async startTables(quickTables: number) {
    for (let table = 0; table < quickTables; table++)
      this.keepPlaying(await this.people(), { circles: 10 }, () => sleep(randomInt(200)))
    const racing = { circles: 3, clock: { decisionSeconds: 1 } }
    this.keepPlaying(await this.people(), racing, () => sleep(randomInt(1_500)))
    this.keepAbandoning(await this.people(), 1_500)
  }

  override async playsOn(moves = 60) {
    const goal = this.acknowledged.length + moves
    await vi.waitUntil(() => this.check() && this.acknowledged.length >= goal, PATIENTLY)
  }
}
