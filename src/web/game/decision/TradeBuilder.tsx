import { type ReactNode, useState } from 'react'
import type { ActionFragment, OfferInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { Dialog } from '../../ui/Dialog'
import { NumberField, Select } from '../../ui/fields'
import { Swatch } from '../CellChip'
import { toggled } from '../orders/choices'
import { useGameContext } from '../context'

export type TradeItem = NonNullable<ActionFragment['tradable']>[number]

interface Side {
  items: string[]
  cash: number | null
}

const NOTHING: Side = { items: [], cash: null }

interface Props {
  tradeItems: TradeItem[]
  verb: string
  onSubmit: (offer: OfferInput) => void
  onClose: () => void
  /** Where a refusal is shown. */
  children: ReactNode
}

export function TradeBuilder({ tradeItems, verb, onSubmit, onClose, children }: Props): ReactNode {
  const { seats, mySeat } = useGameContext().game
  const rivals = seats.filter(({ index, eliminated }) => index !== mySeat && !eliminated)
  const [to, setTo] = useState(tradeItems.find(({ seat }) => seat !== mySeat)?.seat ?? rivals[0]?.index ?? 0)
  const [give, setGive] = useState(NOTHING)
  const [take, setTake] = useState(NOTHING)
  const isLawful =
    [give, take].every(({ items, cash }) => items.length > 0 || cash) &&
    give.items.length + take.items.length > 0
  const bundle = ({ items, cash }: Side): OfferInput['give'] => ({ items, cash: cash ?? 0 })

  return (
    <Dialog title={t('A trade', 'Сделка')} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit({ to, give: bundle(give), take: bundle(take) })
        }}
      >
        <Select
          label={t('With', 'С кем')}
          value={to}
          options={rivals.map(({ index, name }) => [index, name])}
          onChange={(seat) => {
            setTo(seat)
            setTake(NOTHING)
          }}
        />
        <div className="columns">
          <Bundle
            title={t('You give', 'Вы отдаёте')}
            seat={mySeat}
            tradeItems={tradeItems}
            side={give}
            onChange={setGive}
          />
          <Bundle
            title={t('You get', 'Вы получаете')}
            seat={to}
            tradeItems={tradeItems}
            side={take}
            onChange={setTake}
          />
        </div>
        {!isLawful && (
          <small>
            {t(
              'Each side must give something, and not only cash for cash.',
              'Каждая сторона должна что-то отдать, и не только деньги за деньги.',
            )}
          </small>
        )}
        <button className="button primary" disabled={!isLawful}>
          {verb}
        </button>
        {children}
      </form>
    </Dialog>
  )
}

interface BundleProps {
  title: string
  seat: number | null
  tradeItems: TradeItem[]
  side: Side
  onChange: (side: Side) => void
}

function Bundle({ title, seat, tradeItems, side, onChange }: BundleProps): ReactNode {
  const { game, staticData, theme } = useGameContext()
  const cash = game.seats.find(({ index }) => index === seat)?.cash ?? 0
  return (
    <fieldset className="stack">
      <legend>{title}</legend>
      <div>
        {tradeItems
          .filter((tradeItem) => tradeItem.seat === seat)
          .map(({ item, label, cell }) => {
            const { colour, price } = staticData.board[cell ?? -1] ?? {}
            return (
              <label key={item} className="check ware">
                <input
                  type="checkbox"
                  checked={side.items.includes(item)}
                  onChange={() => onChange({ ...side, items: toggled(side.items, item) })}
                />
                <Swatch colour={colour} />
                <span>{label}</span>
                {price && <small>{theme.money(price)}</small>}
              </label>
            )
          })}
      </div>
      <NumberField
        label={t('Cash', 'Деньги')}
        hint={`${t('Up to', 'До')} ${theme.money(cash)}`}
        max={cash}
        value={side.cash}
        onChange={(sum) => onChange({ ...side, cash: sum })}
      />
    </fieldset>
  )
}
