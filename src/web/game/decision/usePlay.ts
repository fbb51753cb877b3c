import { useEffect, useState } from 'react'
import { hasCode, isTransient, request } from '../../api/request'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import type {
  ActionInput,
  DecisionFragment,
  LiveGameFragment,
  PlayInput,
  PlayMutation,
} from '../../generated/graphql'
import type { Connection } from '../useLiveGame'

/** Taps are ignored for this long, or the second tap of a double tap could answer the next question. */
const DOUBLE_TAP_MS = 350
const RETRY_MS = [500, 1_500, 4_000]

const PLAY = graphql(`
  mutation Play($input: PlayInput!) {
    play(input: $input) {
      move {
        seq
      }
      game {
        ...LiveGame
      }
    }
  }
`)

const CARRY_ON = graphql(`
  mutation CarryOn($gameId: ID!) {
    carryOn(input: { gameId: $gameId }) {
      id
    }
  }
`)

export interface PlayControls {
  /** What the reader is asked now. */
  decision: DecisionFragment | undefined
  busy: boolean
  error: unknown
  /** The last move made from this page. */
  lastSeq: number | null
  play: (action: ActionInput, onDone?: () => void) => void
  carryOn: () => void
}

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Sending a move again is harmless, so one whose reply is lost is simply repeated. */
async function send(input: PlayInput, [pause, ...later] = RETRY_MS): Promise<PlayMutation> {
  try {
    return await request(PLAY, { input })
  } catch (error) {
    if (!isTransient(error) || pause === undefined) throw error
    await wait(pause)
    return send(input, later)
  }
}

export function usePlay(game: LiveGameFragment, connection: Connection): PlayControls {
  const { id: gameId, mySeat, status } = game
  const { busy, error, run } = useTask()
  const [lastSeq, setLastSeq] = useState<number | null>(null)
  const decision = game.decisions.find(({ seat }) => seat === mySeat)
  const isSeated = status === 'ACTIVE' && mySeat !== null

  // The result of `carryOn` arrives by the subscription. If the call fails, the page still shows its button.
  useEffect(() => {
    if (isSeated) request(CARRY_ON, { gameId }).catch(() => undefined)
  }, [gameId, isSeated])

  function play(action: ActionInput, onDone?: () => void): void {
    if (!decision) return
    run(async () => {
      const settled = wait(DOUBLE_TAP_MS)
      try {
        const { play: played } = await send({ gameId, decisionId: decision.id, action })
        connection.show(played.game)
        setLastSeq(played.move.seq)
        onDone?.()
      } catch (refusal) {
        if (hasCode(refusal, 'STALE_DECISION', 'ILLEGAL_ACTION')) await connection.refresh()
        throw refusal
      }
      await settled
    })
  }

  const carryOn = (): void => run(() => request(CARRY_ON, { gameId }).then(connection.refresh))
  return { decision, busy, error, lastSeq, play, carryOn }
}
