import { type ReactNode, useState } from 'react'
import { useTask } from '../../api/useTask'
import type { CellFragment, SetOrdersInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { NumberField } from '../../ui/fields'
import { Loaded } from '../../ui/Loaded'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import { askingAlways, ceilingOf, type CellLimits, type CellOrder, orderOn, withOrder } from './cellOrder'
import { OrderOutcome } from './OrderOutcome'
import { StartOrders } from './StartOrders'
import { type SavedLimits, useLimits } from './useLimits'
import './orders.css'

/** On the deed of a cell that is for sale: what the reader's orders are to do about it. */
export function DeedOrder({ cell }: { cell: CellFragment }): ReactNode {
  const query = useLimits()
  return (
    <fieldset className="stack deed-order">
      <legend>{t('If I land here', 'Если я сюда попаду')}</legend>
      <Loaded query={query}>
        {(limits) => <Choices cell={cell} limits={limits as CellLimits} save={query.save} />}
      </Loaded>
    </fieldset>
  )
}

interface Props {
  cell: CellFragment
  limits: CellLimits
  save: SavedLimits['save']
}

function Choices({ cell, limits, save }: Props): ReactNode {
  const { game, staticData, theme, display, player } = useGameContext()
  const task = useTask()
  /** An order that waits for the player's consent to another preset. */
  const [wanted, setWanted] = useState<CellOrder>()
  const price = cell.price ?? 0
  const preset = game.myOrders?.preset
  const inForce = preset === 'LIMITS' ? orderOn(limits, cell) : preset === 'AUTOPILOT' ? undefined : 'ask'
  const pending = preset === 'LIMITS' ? undefined : wanted
  const order = pending ?? inForce
  const isSum = typeof order === 'number'

  function send(chosen: CellOrder, orders: Partial<SetOrdersInput> = {}, isAlone = false): void {
    const others = (latest: CellLimits): CellLimits =>
      isAlone ? askingAlways(latest, staticData.board, theme.limits.asking) : latest
    // Orders act as soon as they change, and must not roll for a player who is looking over the board.
    const stop = player.decision?.kind === 'turn' && { stopBeforeRoll: true }
    task.run(async () => {
      await save({ ...orders, ...stop }, (latest) =>
        withOrder(others(latest as CellLimits), cell.index, chosen),
      )
      setWanted(undefined)
    })
  }

  function choose(chosen: CellOrder): void {
    if (preset === 'LIMITS') send(chosen)
    else setWanted(chosen === inForce ? undefined : chosen)
  }

  const button = (name: string, chosen: CellOrder, isPressed: boolean): ReactNode => (
    <button className="button" aria-pressed={isPressed} onClick={() => isPressed || choose(chosen)}>
      {name}
    </button>
  )

  return (
    <>
      <div className="order-choices" aria-busy={task.busy}>
        {button(t('Buy', 'Купить'), Math.max(price, ceilingOf(limits, cell)), isSum && order >= price)}
        {button(t('Ask me', 'Спросить'), 'ask', order === 'ask')}
        {button(t('Skip', 'Не брать'), 0, isSum && order < price)}
      </div>
      {pending !== undefined ? (
        <StartOrders limits={limits} onStart={(isAlone) => send(pending, { preset: 'LIMITS' }, isAlone)} />
      ) : (
        <>
          {isSum && display.auction !== undefined && <Ceiling saved={order} onSet={choose} />}
          <OrderOutcome order={inForce} price={price} reserve={limits.reserve} />
        </>
      )}
      <Problem error={task.error} />
    </>
  )
}

/** It is saved on a press and not as it is typed, or an auction could meet half a number. */
function Ceiling({ saved, onSet }: { saved: number; onSet: (ceiling: number) => void }): ReactNode {
  const [edit, setEdit] = useState<{ of: number; typed: number | null }>()
  if (edit && edit.of !== saved) setEdit(undefined)
  const typed = edit ? edit.typed : saved
  return (
    <form
      className="inline-form"
      onSubmit={(event) => {
        event.preventDefault()
        if (typed !== null) onSet(typed)
      }}
    >
      <NumberField
        required
        label={t('Bid up to', 'Торговаться до')}
        value={typed}
        onChange={(sum) => setEdit({ of: saved, typed: sum })}
      />
      <button className={typed === saved ? 'button gone' : 'button primary'} aria-disabled={typed === saved}>
        {t('Set', 'Задать')}
      </button>
    </form>
  )
}
