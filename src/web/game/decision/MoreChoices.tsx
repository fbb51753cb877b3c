import type { ReactNode } from 'react'
import type { ActionFragment, DecisionFragment } from '../../generated/graphql'
import { counted, t } from '../../language/language'
import { CellChip, cellOfItem } from '../CellChip'
import { useGameContext } from '../context'
import { DealsButton } from '../deals/DealButtons'
import { ActionControl } from './ActionControl'
import { Details } from './Details'
import { sortActions } from './sorting'
import { TakeBack } from './TakeBack'

/** What does not fit the stage: a decision's details, the reader's property, deals and taking a move back. */
export function MoreChoices(): ReactNode {
  const { game, player, playback } = useGameContext()
  return (
    <section className="more-choices stack" aria-label={t('More choices', 'Другие действия')}>
      {player.decision && <Rest key={player.decision.id} decision={player.decision} />}
      <div className="row">
        <DealsButton />
        {game.takeBackSeq !== null && !playback.isReplay && <TakeBack />}
      </div>
      <Automatic />
    </section>
  )
}

function Rest({
  decision: { kind, cell, offer, actions, details },
}: {
  decision: DecisionFragment
}): ReactNode {
  const { deedActions, asides } = sortActions(actions, useGameContext().theme.asides)
  const traded = offer ? [...offer.give.items, ...offer.take.items].flatMap(cellOfItem) : []
  const building = deedActions.filter((action) => action.kind === 'build')
  const managing = deedActions.filter((action) => action.kind !== 'build')
  return (
    <>
      {building.length > 0 && (
        <Chips cells={cellsOf(building)}>
          <strong>{t('You can build:', 'Можно строить:')}</strong>
        </Chips>
      )}
      {managing.length > 0 && (
        <details open={kind === 'debt'}>
          <summary>{t('Manage your property', 'Распорядиться имуществом')}</summary>
          <Chips cells={cellsOf(managing)} />
        </details>
      )}
      <Details details={details} />
      <Chips cells={cell === null ? traded : [cell]} />
      {asides.length > 0 && (
        <details>
          <summary>{t('Your own affairs', 'Личные дела')}</summary>
          <div className="actions">
            {asides.map((action) => (
              <ActionControl key={`${action.kind} ${action.target ?? ''}`} action={action} />
            ))}
          </div>
        </details>
      )}
    </>
  )
}

const cellsOf = (actions: ActionFragment[]): number[] => [
  ...new Set(actions.flatMap(({ cell }) => cell ?? [])),
]

function Chips({ cells, children }: { cells: number[]; children?: ReactNode }): ReactNode {
  if (cells.length === 0) return null
  return (
    <div className="chips">
      {children}
      {cells.map((cell) => (
        <CellChip key={cell} cell={cell} />
      ))}
    </div>
  )
}

/** Shows what standing orders are doing for the player. */
function Automatic(): ReactNode {
  const { myOrders, mySeat, seats } = useGameContext().game
  const seat = seats.find(({ index }) => index === mySeat)
  if (!myOrders || !seat || seat.eliminated || seat.standIn) return null
  const { preset, turnsLeft } = myOrders
  if (preset === 'AUTOPILOT') {
    return <small>{t('A bot plays for you. See Orders.', 'За вас играет бот. См. «Поручения».')}</small>
  }
  if (turnsLeft === null) return null

  const left = counted(turnsLeft, ['turn', 'turns'], ['ход', 'хода', 'ходов'])
  return (
    <small>{t(`Your orders may play ${left} more.`, `По вашим поручениям можно сделать ещё ${left}.`)}</small>
  )
}
