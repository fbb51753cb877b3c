import { useState } from 'react'
import { hasCode, request } from '../../api/request'
import { outlastDoubleTap, withRetries } from '../../api/retry'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import type { ActionInput, DecisionFragment, LiveGameFragment } from '../../generated/graphql'
import type { Connection } from '../useLiveGame'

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

const TAKE_BACK = graphql(`
  mutation TakeBack($gameId: ID!, $seq: Int!) {
    takeBack(input: { gameId: $gameId, seq: $seq }) {
      ...LiveGame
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
  play: (action: ActionInput) => void
  takeBack: (seq: number) => void
}

interface Moved {
  game: LiveGameFragment
  seq: number
}

export function usePlay(game: LiveGameFragment, connection: Connection): PlayControls {
  const { id: gameId, mySeat } = game
  const { busy, error, run } = useTask()
  const [lastSeq, setLastSeq] = useState<number | null>(null)
  const decision = game.decisions.find(({ seat }) => seat === mySeat)

  async function move(send: () => Promise<Moved>): Promise<void> {
    const settled = outlastDoubleTap()
    try {
      const made = await withRetries(send)
      connection.show(made.game)
      setLastSeq(made.seq)
    } catch (refusal) {
      if (hasCode(refusal, 'STALE_DECISION', 'ILLEGAL_ACTION')) await connection.refresh()
      throw refusal
    }
    await settled
  }

  function play(action: ActionInput): void {
    if (!decision) return
    const send = async (): Promise<Moved> => {
      const { play: played } = await request(PLAY, { input: { gameId, decisionId: decision.id, action } })
      return { game: played.game, seq: played.move.seq }
    }
    run(() => move(send))
  }

  function takeBack(seq: number): void {
    const send = async (): Promise<Moved> => {
      const { takeBack: after } = await request(TAKE_BACK, { gameId, seq })
      return { game: after, seq: after.seq }
    }
    run(() => move(send))
  }

  return { decision, busy, error, lastSeq, play, takeBack }
}
