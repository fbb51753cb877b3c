import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { useReview } from '../review/useReview'
import { Chart } from './Chart'

const percent = (value: number): string => `${Math.round(value)}%`

/** Each seat's chance of winning by round, and then the result. There is none until the game is reviewed. */
export function ChanceChart(): ReactNode {
  const { seats } = useGameContext().game
  const rounds = useReview().data?.game?.review?.chances
  if (!rounds) return null
  const winners = seats.filter(({ place }) => place === 1).length
  const points = [
    ...rounds.map(({ round, chances }) => ({ round, values: chances.map((chance) => chance * 100) })),
    { round: rounds.at(-1)?.round ?? 0, values: seats.map(({ place }) => (place === 1 ? 100 / winners : 0)) },
  ]
  const measure = {
    name: t('Chance of winning', 'Шансы на победу'),
    label: t('Chance of winning by round', 'Шансы на победу по раундам'),
    format: percent,
    formatTick: percent,
  }
  return <Chart points={points} measure={measure} />
}
