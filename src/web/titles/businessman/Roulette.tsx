import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment, BusinessmanSectorMark } from '../../generated/graphql'
import { signed } from '../../language/format'
import { t } from '../../language/language'
import { type Tile, Tiles } from '../parts/Tiles'
import { useTitleState } from '../parts/useTitleState'
import { Wheel } from '../parts/Wheel'
import type { QuestionProps, SceneProps } from '../theme'

const ROULETTE_DECISIONS = ['hotel', 'roulette', 'rouletteExit']

export function Roulette({ at, ms }: { at?: number; ms?: number }): ReactNode {
  const marks: Record<BusinessmanSectorMark, string> = {
    ENTRY: t('entry', 'вход'),
    EXIT: t('exit', 'выход'),
    ARROW: t('end', 'конец'),
    PLAIN: '',
  }
  const { wheel } = useTitleState('BusinessmanState')
  const sectors = wheel.map(({ amount, mark }, number) => ({ number, amount, mark: marks[mark] }))
  return <Wheel sectors={sectors} at={at} ms={ms} />
}

export function RouletteScene({ event, ms }: SceneProps): ReactNode {
  const { decision } = useGameContext().player
  if (event.__typename !== 'RouletteSectorReachedEvent') return null
  // The question has a wheel of its own.
  if (ms === 0 && decision && ROULETTE_DECISIONS.includes(decision.kind)) return null
  return <Roulette key={event.spinsLeft} at={event.sector} ms={ms} />
}

const isSpin = ({ kind }: ActionFragment): boolean => kind === 'enterRoulette' || kind === 'spin'

export function RouletteQuestion({ decision: { actions, details } }: QuestionProps): ReactNode {
  const { roulette } = useTitleState('BusinessmanState')

  function tileOf(action: ActionFragment): Tile {
    const entry = action.target?.replace('sector-', '')
    const odds = isSpin(action) && details.find(({ key }) => key === (entry ? `odds.${entry}` : 'odds'))
    return {
      action,
      name: entry ? t(`From sector ${entry}`, `С сектора ${entry}`) : action.label,
      subject: isSpin(action) ? t('Roulette', 'Рулетка') : undefined,
      terms: odds && `${t('average', 'в среднем')} ${signed(odds.amount ?? 0)}`,
    }
  }

  return (
    <Tiles
      isLong
      tiles={[...actions.filter(isSpin), ...actions.filter((action) => !isSpin(action))].map(tileOf)}
    >
      <Roulette at={roulette?.sector} />
      {roulette && <small>{`${t('Spins left', 'Осталось бросков')}: ${roulette.spinsLeft}`}</small>}
    </Tiles>
  )
}
