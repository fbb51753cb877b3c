import { useEffect } from 'react'
import { isTransient } from '../../api/request'
import { useQuery } from '../../api/useQuery'
import { graphql } from '../../generated'
import type { RecapFragment } from '../../generated/graphql'

graphql(`
  fragment Recap on Recap {
    fromSeq
    toSeq
    cashBefore
    cashAfter
    lines
    money {
      reason
      label
      amount
    }
    movesForMe {
      by
      count
      latest {
        seq
        text
      }
    }
    lapsed {
      text
    }
  }
`)

const RECAP = graphql(`
  query GameRecap($id: ID!) {
    game(id: $id) {
      recap {
        ...Recap
      }
    }
  }
`)

export interface LoadedRecap {
  /** Null if there is nothing to tell. */
  recap: RecapFragment | null
  /** Until the first reply or refusal. */
  isLoading: boolean
  /** While it is being read, the mark of what was seen must stay where it is. */
  isFetching: boolean
}

/** Reads the recap when the page opens, and again whenever its tab comes back into view. */
export function useRecap(id: string): LoadedRecap {
  const { data, error, isValidating, mutate } = useQuery(
    RECAP,
    { id },
    { keepPreviousData: true, revalidateOnFocus: false, revalidateOnReconnect: false },
  )
  useEffect(() => {
    const reread = (): void => void (document.hidden || mutate())
    document.addEventListener('visibilitychange', reread)
    return () => document.removeEventListener('visibilitychange', reread)
  }, [mutate])

  const recap = data?.game?.recap
  return {
    recap: recap && isNews(recap) ? recap : null,
    isLoading: !data && !error,
    isFetching: isValidating || isTransient(error),
  }
}

/** The starting cash alone is no news to a player who opens a game for the first time. */
function isNews({ fromSeq, lines, money, movesForMe }: RecapFragment): boolean {
  const isOnlyStart =
    fromSeq === 0 && movesForMe.length === 0 && money.every(({ reason }) => reason === 'setup')
  return lines.length > 0 && !isOnlyStart
}
