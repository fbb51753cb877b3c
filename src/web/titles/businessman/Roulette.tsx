import { type ReactNode, useId } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment, BusinessmanSectorMark } from '../../generated/graphql'
import { signed } from '../../language/format'
import { t } from '../../language/language'
import { PlayButton } from '../parts/PlayButton'
import { usePresent } from '../parts/usePresent'
import { Wheel } from '../parts/Wheel'
import type { QuestionProps, SceneProps } from '../theme'

export const ROULETTE_DECISIONS = ['hotel', 'roulette', 'rouletteExit']

export function Roulette({ at, ms }: { at?: number; ms?: number }): ReactNode {
  const marks: Record<BusinessmanSectorMark, string> = {
    ENTRY: t('entry', 'вход'),
    EXIT: t('exit', 'выход'),
    ARROW: t('end', 'конец'),
    PLAIN: '',
  }
  const { wheel } = usePresent('BusinessmanState')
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

export function RouletteQuestion({ decision: { actions, details } }: QuestionProps): ReactNode {
  const id = useId()
  const { roulette } = usePresent('BusinessmanState')
  const warnings = [...new Set(actions.flatMap(({ warning }) => warning ?? []))]
  const isSpin = ({ kind }: ActionFragment): boolean => kind === 'enterRoulette' || kind === 'spin'

  function button(action: ActionFragment): ReactNode {
    const entry = action.target?.replace('sector-', '')
    const odds = isSpin(action) && details.find(({ key }) => key === (entry ? `odds.${entry}` : 'odds'))
    return (
      <PlayButton
        key={action.target ?? action.kind}
        action={action}
        describedBy={action.warning ? id + warnings.indexOf(action.warning) : undefined}
      >
        {entry ? t(`Play from ${entry}`, `Играть с ${entry}`) : action.label}{' '}
        {odds && <small>{`${t('average', 'в среднем')} ${signed(odds.amount ?? 0)}`}</small>}
      </PlayButton>
    )
  }

  return (
    <div className="title-question">
      <div className="actions tiles roulette">
        {[...actions.filter(isSpin), ...actions.filter((action) => !isSpin(action))].map(button)}
      </div>
      <Roulette at={roulette?.sector} />
      {roulette && <small>{`${t('Spins left', 'Осталось бросков')}: ${roulette.spinsLeft}`}</small>}
      {warnings.map((warning, index) => (
        <p key={warning} id={id + index} className="warning">
          {warning}
        </p>
      ))}
    </div>
  )
}
