// This brings in the rules of every title, so it is loaded only on demand.
import './withoutEval'
import { type GameEvent, type Verdict, verify } from '../../../rules/library/index'

export interface Fairness {
  commitment: string
  seed: string
  salts: string[]
}

export interface Draws {
  dice: number
  shuffles: number
  lots: number
}

export type Finding = (Extract<Verdict, { sound: true }> & Draws) | Extract<Verdict, { sound: false }>

/** Plays an export again from the seed and the commitment that the page shows, whatever the export itself names. */
export function checkDice(fairness: Fairness, record: object): Finding {
  const verdict = verify({ ...record, fairness })
  if (!verdict.sound) return verdict
  const events = (record as { moves: { events: GameEvent[] }[] }).moves.flatMap((move) => move.events)
  const all = (...types: string[]): GameEvent[] => events.filter(({ type }) => types.includes(type))
  return {
    ...verdict,
    dice: all('rolled').flatMap(({ dice }) => dice).length,
    shuffles: all('shuffled', 'discardsShuffled').length,
    lots: all('lotDrawn').length,
  }
}
