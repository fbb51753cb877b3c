import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { TitleCardFragment, TitleId } from '../generated/graphql'
import { t } from '../language/language'
import { coverOf } from '../titles/covers'
import './boxes.css'

graphql(`
  fragment TitleCard on Title {
    id
    name
    seats {
      min
      max
    }
  }
`)

interface Props {
  titles: TitleCardFragment[]
  value: TitleId
  onChange: (title: TitleId) => void
}

/** The titles' covers as radio buttons. Query the titles with `...TitleCard`. */
export function TitlePicker({ titles, value, onChange }: Props): ReactNode {
  return (
    <div className="shelf" role="radiogroup" aria-label={t('Game', 'Игра')}>
      {titles.map(({ id, name, seats }) => {
        const { Art, motto } = coverOf(id)
        return (
          <label key={id} className="box">
            <input type="radio" name="title" checked={id === value} onChange={() => onChange(id)} />
            <svg className="printed" viewBox="0 0 120 80" aria-hidden>
              <Art />
            </svg>
            <strong>{name}</strong>
            <span>{motto()}</span>
            <small>
              {seats.min}–{seats.max} {t('players', 'игроков')}
            </small>
          </label>
        )
      })}
    </div>
  )
}
