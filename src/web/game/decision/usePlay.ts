import { useEffect, useState } from 'react'
import { hasCode, request } from '../../api/request'
import { outlastDoubleTap, withRetries } from '../../api/retry'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import type { ActionInput, DecisionFragment, LiveGameFragment } from '../../generated/graphql'
import type { Playback } from '../playback/usePlayback'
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

/** While the page is behind the game, the reader is asked nothing, so that no button runs ahead of the board. */
export function usePlay(
  game: LiveGameFragment,
  connection: Connection,
  status: Playback['status'],
): PlayControls {
  const { id: gameId, mySeat } = game
  const { busy, error, run } = useTask()
  const [lastSeq, setLastSeq] = useState<number | null>(null)
  const open = game.decisions.find(({ seat }) => seat === mySeat)
  // Until the new moves have loaded, the last question keeps its buttons in their places.
  const [asked, setAsked] = useState(open)
  const decision = status === 'idle' ? open : status === 'loading' ? asked : undefined
  if (decision !== asked) setAsked(decision)

  // The buttons take the place of "Skip", and a tap that was meant for it must not make a move.
  const isPlaying = status === 'playing' || status === 'held'
  const [wasPlaying, setWasPlaying] = useState(false)
  if (isPlaying && !wasPlaying) setWasPlaying(true)
  useEffect(() => {
    if (!isPlaying) void outlastDoubleTap().then(() => setWasPlaying(false))
  }, [isPlaying])
  const isReady = status === 'idle' && !wasPlaying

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
    if (!decision || !isReady) return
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

  return { decision, busy: busy || (!isPlaying && !isReady), error, lastSeq, play, takeBack }
}
