import { type ReactNode, useRef } from 'react'
import { randomKey } from '../../api/random'
import { t } from '../../language/language'
import { NumberField } from '../../ui/fields'
import { TextField } from '../../ui/TextField'
import { Swatch } from '../CellChip'
import { useGameContext } from '../context'
import { toggled } from '../orders/choices'
import { ListValue } from './DealCard'
import type { Side, Terms } from './deals'
import type { Proposal } from './useDealActions'

const MAX_NOTE_LENGTH = 500

export interface Draft extends Terms {
  note: string
  counterTo: string | null
}

interface Props {
  rival: number
  draft: Draft
  onChange: (draft: Draft) => void
  onSubmit: (proposal: Proposal) => void
  onCancel: () => void
}

export function DealForm({ rival, draft, onChange, onSubmit, onCancel }: Props): ReactNode {
  const { mySeat, tradable } = useGameContext().game
  const keys = useRef(new Map<string, string>())

  // An item may change hands while the form is open, and then it has no checkbox to clear.
  const stillHeld = ({ items, cash }: Side, holder: number | null): Side => ({
    items: items.filter((item) => tradable.some((each) => each.item === item && each.seat === holder)),
    cash,
  })
  const [give, take] = [stillHeld(draft.give, mySeat), stillHeld(draft.take, rival)]
  const isLegal =
    [give, take].every(({ items, cash }) => items.length > 0 || cash > 0) &&
    give.items.length + take.items.length > 0

  /** The same terms get the same key, so sending them again after a lost reply makes no second deal. */
  function submit(): void {
    const terms = { offer: { to: rival, give, take }, note: draft.note.trim(), counterTo: draft.counterTo }
    const idempotencyKey = keys.current.get(JSON.stringify(terms)) ?? randomKey()
    keys.current.set(JSON.stringify(terms), idempotencyKey)
    onSubmit({ ...terms, idempotencyKey })
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      <div className="deal-sides">
        <SideFields
          title={t('You give', 'Вы отдаёте')}
          seat={mySeat}
          side={give}
          onChange={(side) => onChange({ ...draft, give: side })}
        />
        <SideFields
          title={t('You get', 'Вы получаете')}
          seat={rival}
          side={take}
          onChange={(side) => onChange({ ...draft, take: side })}
        />
      </div>
      <TextField
        label={t('Note', 'Записка')}
        placeholder={t('Optional; only you two see it', 'Необязательно; видна только вам двоим')}
        maxLength={MAX_NOTE_LENGTH}
        value={draft.note}
        onChange={(note) => onChange({ ...draft, note })}
      />
      <small>
        {isLegal
          ? t('Once it is accepted, it binds you both.', 'Если сделку примут, отказаться будет нельзя.')
          : t(
              'Each side must give something, and not only cash for cash.',
              'Каждая сторона должна что-то отдать, и не только деньги за деньги.',
            )}
      </small>
      <div className="button-row deal-buttons">
        <button className="button primary" disabled={!isLegal}>
          {t('Propose', 'Предложить')}
        </button>
        <button type="button" className="button" onClick={onCancel}>
          {t('Cancel', 'Отмена')}
        </button>
      </div>
    </form>
  )
}

interface SideProps {
  title: string
  seat: number | null
  side: Side
  onChange: (side: Side) => void
}

function SideFields({ title, seat, side, onChange }: SideProps): ReactNode {
  const { game, staticData, theme } = useGameContext()
  const cash = game.seats.find(({ index }) => index === seat)?.cash ?? 0
  const items = game.tradable
    .filter((each) => each.seat === seat)
    .map(({ item, label, cell }) => {
      const { colour, price } = staticData.board[cell ?? -1] ?? {}
      return { item, label, colour, price: price ?? 0, isChosen: side.items.includes(item) }
    })

  return (
    <fieldset className="stack">
      <legend>{title}</legend>
      <div>
        {items.length === 0 && <small>{t('Only cash', 'Только деньги')}</small>}
        {items.map(({ item, label, colour, price, isChosen }) => (
          <label key={item} className="check">
            <input
              type="checkbox"
              checked={isChosen}
              onChange={() => onChange({ ...side, items: toggled(side.items, item) })}
            />
            <span>
              {label}
              {price > 0 && (
                <small>
                  <Swatch colour={colour} /> {theme.money(price)}
                </small>
              )}
            </span>
          </label>
        ))}
      </div>
      <NumberField
        label={seat === game.mySeat ? t('Cash from you', 'Деньги от вас') : t('Cash to you', 'Деньги вам')}
        placeholder={`${t('up to', 'до')} ${theme.money(cash)}`}
        max={cash}
        value={side.cash || null}
        onChange={(sum) => onChange({ ...side, cash: sum ?? 0 })}
      />
      <ListValue
        value={items.reduce((sum, { price, isChosen }) => sum + (isChosen ? price : 0), side.cash)}
      />
    </fieldset>
  )
}
