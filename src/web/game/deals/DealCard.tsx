import type { ReactNode } from 'react'
import type { DealFragment, DealStatus } from '../../generated/graphql'
import { dateTime } from '../../language/format'
import { t } from '../../language/language'
import { TimeLeft } from '../../ui/TimeLeft'
import { CellChip, cellOfItem } from '../CellChip'
import { useGameContext } from '../context'
import { colourOf } from '../SeatName'
import { isLive, type Side, termsOf } from './deals'

const statusNames = (): Record<DealStatus, string> => ({
  OPEN: t('awaits an answer', 'ждёт ответа'),
  COUNTERED: t('countered', 'есть встречное'),
  AGREED: t('agreed', 'заключена'),
  DONE: t('done', 'исполнена'),
  REFUSED: t('refused', 'отклонена'),
  WITHDRAWN: t('withdrawn', 'отозвана'),
  LAPSED: t('lapsed', 'не состоялась'),
})

/** One deal of a conversation, as the reader would give and get it. Its children are its buttons. */
export function DealCard({ deal, children }: { deal: DealFragment; children: ReactNode }): ReactNode {
  const { seats, mySeat } = useGameContext().game
  const { offer, status, awaitsMe, note, reasonText, createdAt, expiresAt, giveValue, takeValue } = deal
  const isMine = offer.from === mySeat
  const { give, take } = termsOf(deal, mySeat)
  const name = seats[offer.from]?.name ?? ''

  return (
    <li
      className={`deal stack ${isMine ? 'mine' : ''} ${isLive(deal) ? 'live' : ''}`}
      style={{ borderInlineColor: colourOf(offer.from) }}
    >
      <p className="player-line">
        <strong title={dateTime(createdAt)}>
          {isMine ? t('You propose', 'Вы предлагаете') : t(`${name} proposes`, `${name} предлагает`)}
        </strong>
        <span className={status === 'REFUSED' || status === 'LAPSED' ? 'stamp red' : 'stamp'}>
          {statusNames()[status]}
        </span>
      </p>
      {note && <q>{note}</q>}
      <dl className="deal-sides">
        <DealSide title={t('You give', 'Вы отдаёте')} side={give} value={isMine ? giveValue : takeValue} />
        <DealSide title={t('You get', 'Вы получаете')} side={take} value={isMine ? takeValue : giveValue} />
      </dl>
      {reasonText && <p className="notice red">{reasonText}</p>}
      {(awaitsMe || status === 'AGREED') && (
        <small>
          {awaitsMe
            ? t(
                'Accepting binds you. The deal is carried out before either of you next rolls.',
                'Передумать будет нельзя. Сделка исполнится перед ближайшим броском любого из вас.',
              )
            : t(
                'It will be carried out before either of you next rolls.',
                'Исполнится перед ближайшим броском любого из вас.',
              )}
        </small>
      )}
      {expiresAt && (
        <small>
          {t('Time to answer:', 'На ответ осталось')} <TimeLeft until={expiresAt} />
        </small>
      )}
      {children && <div className="button-row">{children}</div>}
    </li>
  )
}

function DealSide({ title, side, value }: { title: string; side: Side; value: number }): ReactNode {
  const { game, theme } = useGameContext()
  // Whatever is traded and is not a cell is a kept card. Once it is played, the game no longer names it.
  const cardName = (item: string): string =>
    game.tradable.find((each) => each.item === item)?.label ?? t('A kept card', 'Карточка')
  return (
    <div>
      <dt>{title}</dt>
      <dd className="chips">
        {side.items.map((item) => {
          const [cell] = cellOfItem(item)
          return cell === undefined ? (
            <span key={item}>{cardName(item)}</span>
          ) : (
            <CellChip key={item} cell={cell} />
          )
        })}
        {side.cash > 0 && <span className="figure">{theme.money(side.cash)}</span>}
      </dd>
      <dd>
        <ListValue value={value} />
      </dd>
    </div>
  )
}

/** Cash and printed prices, added up. */
export function ListValue({ value }: { value: number }): ReactNode {
  return (
    <small>
      {t('List value', 'Номинал')} {useGameContext().theme.money(value)}
    </small>
  )
}
