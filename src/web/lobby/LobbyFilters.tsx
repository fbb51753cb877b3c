import type { ReactNode } from 'react'
import type { PublicGamesQueryVariables, TitleId } from '../generated/graphql'
import { t } from '../language/language'
import { Select } from '../ui/fields'

const HOUR = 3_600
const PACES = { any: {}, live: { maxDecisionSeconds: HOUR - 1 }, post: { minDecisionSeconds: HOUR } }
const COMPANY = { any: undefined, people: false, bots: true }

export interface Filters {
  status: 'OPEN' | 'ACTIVE'
  title: TitleId | ''
  seats: number
  pace: keyof typeof PACES
  company: keyof typeof COMPANY
}

export const NO_FILTERS: Filters = { status: 'OPEN', title: '', seats: 0, pace: 'any', company: 'any' }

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
  return (
    <div className="columns filters">
      <Select
        label={t('Show', 'Показать')}
        value={value.status}
        onChange={(status) => onChange({ ...value, status })}
        options={[
          ['OPEN', t('To join', 'Идёт набор')],
          ['ACTIVE', t('To watch', 'Уже играют')],
        ]}
      />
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
        options={[0, 2, 3, 4, 5, 6].map((seats) => [seats, seats ? String(seats) : any])}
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
