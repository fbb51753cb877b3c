import { type ReactNode, useId } from 'react'
import { useGameContext } from '../../game/context'
import { Change } from '../parts/Change'
import { t } from '../../language/language'
import { shortNames } from './colours'
import { faceOf } from './market'

function Face({ card }: { card: string }): ReactNode {
  const { colour, sign } = faceOf(card)
  return (
    <>
      <span className={`share-name ${colour}`} aria-hidden>
        {shortNames()[colour]}
      </span>
      <span className="figure" aria-hidden>
        {sign}
      </span>
    </>
  )
}

/** Cards to read, away from the exchange. */
export function HandList({ hand }: { hand: string[] }): ReactNode {
  const { cardText } = useGameContext()
  return (
    <ul className="plain hand-list">
      {hand.map((card, place) => (
        <li key={place} className={faceOf(card).colour}>
          {cardText(card)}
        </li>
      ))}
    </ul>
  )
}

interface Props {
  hand: string[]
  /** The most that a card would pay its player. */
  payout: (card: string) => number
  picked: number | null
  onPick: (place: number) => void
}

/** Cards to pick from. Picking one plays nothing. */
export function Hand({ hand, payout, picked, onPick }: Props): ReactNode {
  const { cardText } = useGameContext()
  const name = useId()
  return (
    <fieldset className="hand" aria-label={t('My exchange cards', 'Мои карточки биржи')}>
      <legend>{t('Pick a card to see what it does', 'Выберите карточку: что она даст?')}</legend>
      {hand.map((card, place) => (
        <label key={place}>
          <input type="radio" name={name} checked={place === picked} onChange={() => onPick(place)} />
          <Face card={card} />
          <span className="unseen">{cardText(card)} </span>
          <small>
            <Change by={payout(card)} />
          </small>
        </label>
      ))}
    </fieldset>
  )
}
