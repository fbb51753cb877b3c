import { request } from '../../api/request'
import { outlastDoubleTap, withRetries } from '../../api/retry'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import type { ProposeDealInput } from '../../generated/graphql'
import { useGameContext } from '../context'

const PROPOSE = graphql(`
  mutation ProposeDeal($input: ProposeDealInput!) {
    proposeDeal(input: $input) {
      id
    }
  }
`)

const ANSWER = graphql(`
  mutation AnswerDeal($dealId: ID!, $accept: Boolean!) {
    answerDeal(input: { dealId: $dealId, accept: $accept }) {
      id
    }
  }
`)

const WITHDRAW = graphql(`
  mutation WithdrawDeal($dealId: ID!) {
    withdrawDeal(input: { dealId: $dealId }) {
      id
    }
  }
`)

export type Proposal = Omit<ProposeDealInput, 'gameId'> & { idempotencyKey: string }

export interface DealActions {
  busy: boolean
  error: unknown
  propose: (proposal: Proposal, onSent: () => void) => void
  answer: (dealId: string, accept: boolean) => void
  withdraw: (dealId: string) => void
}

/** The steps share one task, so that a double tap on "Send" cannot accept a bot's instant counter-offer. */
export function useDealActions(): DealActions {
  const { game, connection } = useGameContext()
  const { busy, error, run } = useTask()

  function step(send: () => Promise<unknown>, onSent?: () => void): void {
    run(async () => {
      await withRetries(send).finally(connection.refresh)
      onSent?.()
      await outlastDoubleTap()
    })
  }

  return {
    busy,
    error,
    propose: (proposal, onSent) =>
      step(() => request(PROPOSE, { input: { ...proposal, gameId: game.id } }), onSent),
    answer: (dealId, accept) => step(() => request(ANSWER, { dealId, accept })),
    withdraw: (dealId) => step(() => request(WITHDRAW, { dealId })),
  }
}
