import { type ReactNode, useEffect } from 'react'
import useSWR from 'swr'
import { type ApiError, isTransient, request } from '../../api/request'
import { useRetryAfterOutage } from '../../api/useQuery'
import { graphql } from '../../generated'
import { compact } from '../../language/format'
import { t } from '../../language/language'
import { Loaded } from '../../ui/Loaded'
import { useGameContext } from '../context'
import { ChanceChart } from './ChanceChart'
import { Chart, type Point } from './Chart'

const WORTH = graphql(`
  query WorthHistory($id: ID!, $after: String) {
    game(id: $id) {
      netWorthHistory(first: 500, after: $after) {
        nodes {
          round
          values: netWorths
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`)

async function readPoints(id: string, after: string | null = null): Promise<Point[]> {
  const { game } = await request(WORTH, { id, after })
  if (!game) return []
  const { nodes, pageInfo } = game.netWorthHistory
  return pageInfo.hasNextPage ? [...nodes, ...(await readPoints(id, pageInfo.endCursor))] : nodes
}

export function WorthChart(): ReactNode {
  const { game, theme } = useGameContext()
  const query = useSWR<Point[], ApiError>(['net worth', game.id], () => readPoints(game.id), {
    shouldRetryOnError: isTransient,
    errorRetryInterval: 1_000,
  })
  useRetryAfterOutage(query)
  const { mutate } = query
  const round = game.state?.round
  useEffect(() => void mutate(), [round, game.status, mutate])

  const now = { round: round ?? 0, values: game.seats.map(({ netWorth }) => netWorth) }
  const measure = {
    name: t('Net worth', 'Капитал'),
    label: t('Net worth by round', 'Капитал по раундам'),
    format: (sum: number) => theme.money(sum),
    formatTick: compact,
  }
  return (
    <>
      <Loaded query={query}>
        {(points) => (
          <Chart measure={measure} points={[...points, ...(game.status === 'FINISHED' ? [] : [now])]} />
        )}
      </Loaded>
      <ChanceChart />
    </>
  )
}
