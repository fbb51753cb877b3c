import { type ReactNode, useId } from 'react'
import { Answers } from '../../game/decision/Answers'
import type { ActionFragment } from '../../generated/graphql'
import { signed } from '../../language/format'
import { t } from '../../language/language'
import { PlayButton } from '../parts/PlayButton'
import { useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { colourNames } from './colours'
import { HandList } from './Hand'
import { quotesFor } from './market'
import { OrderButtons, QuoteColumn, Trading, useOrder } from './Trading'

function MyCards({ seat }: { seat: number }): ReactNode {
  return (
    <details>
      <summary>{t('My exchange cards', 'Мои карточки биржи')}</summary>
      <HandList hand={useTitleState('BusinessmanState').players[seat]?.hand ?? []} />
    </details>
  )
}

/** Free shares, a forced purchase or a rise: a button under each colour that may be chosen. */
export function ColourChoice({ decision: { seat, kind, actions } }: QuestionProps): ReactNode {
  const quotes = quotesFor(useTitleState('BusinessmanState'), seat)
  const id = useId()
  const verbs: Record<string, string> = {
    forcedShares: t('Buy', 'Купить'),
    priceRise: t('Raise', 'Поднять'),
  }
  const button = (action: ActionFragment): ReactNode => (
    <PlayButton key={action.target} action={action} describedBy={warningId(id, actions, action)}>
      <span aria-hidden>
        {verbs[kind] ?? t('Take', 'Взять')} {kind !== 'priceRise' && /\d+/.exec(action.label)?.[0]}
      </span>
      <span className="unseen">{action.label}</span>
      {action.cashDelta !== null && <small>{signed(action.cashDelta)}</small>}
    </PlayButton>
  )
  return (
    <div className="title-question long">
      <div className="actions quotes">
        {quotes.map((quote) => (
          <QuoteColumn key={quote.colour} quote={quote}>
            {actions.filter(({ target }) => target === quote.colour).map(button)}
          </QuoteColumn>
        ))}
      </div>
      <Warnings id={id} actions={actions} nameOf={({ target }) => colourNames()[target ?? '']} />
      <MyCards seat={seat} />
    </div>
  )
}

/** Whether a visit is worth its fee depends on the hand. */
export function Broker({ decision: { seat, actions } }: QuestionProps): ReactNode {
  return (
    <div className="title-question">
      <Answers actions={actions} />
      <MyCards seat={seat} />
    </div>
  )
}

export function Debt({ decision }: QuestionProps): ReactNode {
  const [order, setOrder] = useOrder()
  const others = decision.actions.filter(({ kind }) => kind !== 'sellShares')
  return (
    <div className="title-question long">
      <Answers actions={others} />
      <OrderButtons decision={decision} order={order} onOrder={setOrder} />
      {others.length < decision.actions.length && (
        <Trading decision={decision} order={order} onOrder={setOrder} />
      )}
    </div>
  )
}
