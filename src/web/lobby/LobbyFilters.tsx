import { type ReactNode, useState } from 'react'
import { useSearchParams } from 'wouter'
import type { PublicGamesQueryVariables, TitleId } from '../generated/graphql'
import { t } from '../language/language'
import { TITLE_IDS } from '../titles/covers'
import { Select } from '../ui/fields'

const HOUR = 3_600
const PACES = { any: {}, live: { maxDecisionSeconds: HOUR - 1 }, post: { minDecisionSeconds: HOUR } }
const SEATS = [0, 2, 3, 4, 5, 6]
const COMPANY = { any: undefined, people: false, bots: true }

export interface Filters {
  status: 'OPEN' | 'ACTIVE'
  title: TitleId | ''
  seats: number
  pace: keyof typeof PACES
  company: keyof typeof COMPANY
}

const NO_FILTERS: Filters = { status: 'OPEN', title: '', seats: 0, pace: 'any', company: 'any' }

/** The filters live in the address, so that Back and a reload keep them. What cannot be read there is ignored. */
export function useFilters(): [Filters, (filters: Filters) => void] {
  const [params, setParams] = useSearchParams()
  const read = <Name extends keyof Filters>(name: Name, values: readonly Filters[Name][]): Filters[Name] =>
    values.find((value) => String(value) === params.get(name)) ?? NO_FILTERS[name]
  const filters = {
    status: read('status', ['ACTIVE']),
    title: read('title', TITLE_IDS),
    seats: read('seats', SEATS),
    pace: read('pace', ['live', 'post']),
    company: read('company', ['people', 'bots']),
  }
  function setFilters(next: Filters): void {
    const names = (Object.keys(next) as (keyof Filters)[]).filter((name) => next[name] !== NO_FILTERS[name])
    setParams(
      names.map((name) => [name, String(next[name])]),
      { replace: true },
    )
  }
  return [filters, setFilters]
}

export function variablesOf({ status, title, seats, pace, company }: Filters): PublicGamesQueryVariables {
  return { status, title: title || null, seats: seats || null, withBots: COMPANY[company], ...PACES[pace] }
}

interface Props {
  titles: { id: TitleId; name: string }[]
  value: Filters
  onChange: (filters: Filters) => void
}

export function LobbyFilters({ titles, value, onChange }: Props): ReactNode {
  const any = t('Any', 'Неважно')
  const [isUnfolded, setUnfolded] = useState(
    value.title !== '' || value.seats > 0 || value.pace !== 'any' || value.company !== 'any',
  )
  return (
    <div className={isUnfolded ? 'columns filters' : 'columns filters folded'}>
      <Select
        label={t('Show', 'Показать')}
        value={value.status}
        onChange={(status) => onChange({ ...value, status })}
        options={[
          ['OPEN', t('To join', 'Идёт набор')],
          ['ACTIVE', t('To watch', 'Уже играют')],
        ]}
      />
      <button type="button" className="button unfold" onClick={() => setUnfolded(true)}>
        {t('Filters', 'Фильтры')}
      </button>
      <Select<Filters['title']>
        label={t('Title', 'Название')}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
        options={[['', any], ...titles.map(({ id, name }) => [id, name] as const)]}
      />
      <Select
        label={t('Seats', 'Мест')}
        value={value.seats}
        onChange={(seats) => onChange({ ...value, seats })}
        options={SEATS.map((seats) => [seats, seats ? String(seats) : any])}
      />
      <Select
        label={t('Pace', 'Темп')}
        value={value.pace}
        onChange={(pace) => onChange({ ...value, pace })}
        options={[
          ['any', any],
          ['live', t('Live', 'Вживую')],
          ['post', t('By post', 'По переписке')],
        ]}
      />
      <Select
        label={t('Bots', 'Боты')}
        value={value.company}
        onChange={(company) => onChange({ ...value, company })}
        options={[
          ['any', any],
          ['people', t('Without', 'Без ботов')],
          ['bots', t('With', 'С ботами')],
        ]}
      />
    </div>
  )
}
