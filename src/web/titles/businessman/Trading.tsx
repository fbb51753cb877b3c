import { type ReactNode, useId, useState } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { roubles } from '../common'
import { PlayButton } from '../parts/PlayButton'
import { useCash, useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { colourNames } from './colours'
import { type Quote, quotesFor, worthOf } from './market'

/** Shares of one colour to buy, or to sell if negative. */
export interface Order {
  colour: string
  count: number
}

export function useOrder(): [Order | null, (order: Order | null) => void] {
  const [order, setOrder] = useState<Order | null>(null)
  return [order?.count ? order : null, setOrder]
}

interface Props extends QuestionProps {
  order: Order | null
  onOrder: (order: Order | null) => void
}

/** The reader's shares, with − and + on each colour. A move trades one colour, so only one is changed at a time. */
export function Trading({ decision: { seat, actions }, order, onOrder }: Props): ReactNode {
  const quotes = quotesFor(useTitleState('BusinessmanState'), seat)
  const id = useId()
  const cash = useCash(seat)
  const actionFor = ({ colour, count }: Order): ActionFragment | undefined =>
    actions.find(({ kind, target }) => target === colour && kind === (count > 0 ? 'buyShares' : 'sellShares'))
  const countOf = (colour: string): number => (order?.colour === colour ? order.count : 0)

  function stepper({ colour }: Quote, by: 1 | -1): ReactNode {
    const next = { colour, count: countOf(colour) + by }
    const isOpen =
      (!order || order.colour === colour) && Math.abs(next.count) <= (actionFor(next)?.amount?.max ?? 0)
    return (
      <button
        type="button"
        className={isOpen ? 'button small' : 'button small gone'}
        aria-disabled={!isOpen}
        aria-label={`${colourNames()[colour]}: ${by > 0 ? t('one more', 'на одну больше') : t('one fewer', 'на одну меньше')}`}
        onClick={() => isOpen && onOrder(next)}
      >
        {by > 0 ? '+' : '−'}
      </button>
    )
  }

  const action = order && actionFor(order)
  const cost = quotes.reduce((sum, { colour, price }) => sum + countOf(colour) * price, 0)
  return (
    <>
      <div className="quotes">
        {quotes.map((quote) => (
          <QuoteColumn key={quote.colour} quote={quote} change={countOf(quote.colour)}>
            {stepper(quote, -1)}
            {stepper(quote, 1)}
          </QuoteColumn>
        ))}
      </div>
      {action && (
        <div className="actions order">
          <PlayButton
            action={action}
            amount={Math.abs(order.count)}
            main
            describedBy={warningId(id, [action], action)}
          >
            {order.count > 0 ? t('Buy', 'Купить') : t('Sell', 'Продать')} {Math.abs(order.count)}{' '}
            {t('for', 'за')} {roubles(Math.abs(cost))}
          </PlayButton>
          <button type="button" className="button" onClick={() => onOrder(null)}>
            {t('Cancel', 'Отмена')}
          </button>
        </div>
      )}
      <Warnings id={id} actions={action ? [action] : []} />
      <p className="share-totals" aria-live="polite">
        <span>
          {t('My shares', 'Мои акции')} <b className="figure">{roubles(worthOf(quotes) + cost)}</b>
        </span>{' '}
        <span>
          {t('Cash', 'Наличные')} <b className="figure">{roubles(cash - cost)}</b>
        </span>
      </p>
    </>
  )
}

interface ColumnProps {
  quote: Quote
  change?: number
  children: ReactNode
}

export function QuoteColumn({
  quote: { colour, price, held },
  change = 0,
  children,
}: ColumnProps): ReactNode {
  const name = colourNames()[colour]
  return (
    <div className={`quote ${colour}`} role="group" aria-label={name}>
      <span className="share-name">{name}</span>
      <span className="figure">{roubles(price)}</span>
      <span aria-live="polite">
        {change === 0 ? `${t('I have', 'у меня')} ` : `${money(held)} → `}
        <b>{money(held + change)}</b>
      </span>
      <span className="quote-buttons">{children}</span>
    </div>
  )
}
