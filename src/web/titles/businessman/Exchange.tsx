import { type ReactNode, useId, useState } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Select } from '../../ui/fields'
import { PlayButton } from '../parts/PlayButton'
import { useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { type CardForecast, Forecast } from './Forecast'
import { Hand } from './Hand'
import { quotesFor, worthOf } from './market'
import { Trading, useOrder } from './Trading'

const captionOf = ({ kind, label }: ActionFragment): string =>
  kind === 'playCard' ? t('Play the card', 'Сыграть') : label

/** A visit to the exchange: trade on the share board, then play a card or leave. */
export function Exchange({ decision }: QuestionProps): ReactNode {
  const { seat, actions } = decision
  const { cardText } = useGameContext()
  const id = useId()
  const state = useTitleState('BusinessmanState')
  const [order, setOrder] = useOrder()
  const [picked, pick] = useState<number | null>(null)
  const [target, setTarget] = useState<string>()

  const hand = state.players[seat]?.hand ?? []
  const quotes = quotesFor(state, seat)
  const gain = ({ payouts, prices }: CardForecast): number => (payouts[seat] ?? 0) + worthOf(quotes, prices)
  /** The ways to play a card, the best for its player first. */
  const waysOf = (card: string | undefined): CardForecast[] =>
    state.forecasts.filter((each) => each.card === card).sort((one, other) => gain(other) - gain(one))
  const actionOf = (way: CardForecast | undefined): ActionFragment | undefined =>
    way && actions.find((action) => action.target === way.target)

  const ways = waysOf(picked === null ? undefined : hand[picked])
  const forecast = ways.find((way) => way.target === target) ?? ways[0]
  const play = actionOf(forecast)
  const leave = actions.find(({ kind }) => kind === 'leave')
  const endings = [play, leave].flatMap((action) => action ?? [])

  return (
    <div className="title-question">
      <Trading decision={decision} order={order} onOrder={setOrder} />
      <Hand
        hand={hand}
        payout={(card) => waysOf(card)[0]?.payouts[seat] ?? 0}
        picked={picked}
        onPick={pick}
      />
      {forecast &&
        (ways.length > 1 ? (
          <Select
            label={t('How the others fall', 'Как упадут остальные')}
            value={forecast.target}
            onChange={setTarget}
            options={ways.map((way) => [way.target, actionOf(way)?.label.replace(/^[^,]*, /, '') ?? ''])}
          />
        ) : (
          <p>{cardText(forecast.card)}</p>
        ))}
      {forecast && <Forecast forecast={forecast} seat={seat} />}
      {/* Either button ends the visit, which would drop a trade that has not been made. */}
      {order ? (
        <small>
          {t('Make or cancel your trade to go on.', 'Чтобы продолжить, проведите или отмените сделку.')}
        </small>
      ) : (
        <div className="actions order">
          {endings.map((action) => (
            <PlayButton
              key={action.kind}
              action={action}
              main={action === play}
              describedBy={warningId(id, endings, action)}
            >
              {captionOf(action)}
            </PlayButton>
          ))}
        </div>
      )}
      {!order && <Warnings id={id} actions={endings} nameOf={captionOf} />}
    </div>
  )
}
