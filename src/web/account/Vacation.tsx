import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { NumberField } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'

const VACATION = graphql(`
  query MyVacation {
    myVacation {
      until
      daysLeft
    }
  }
`)

const START = graphql(`
  mutation StartVacation($days: Int!) {
    startVacation(input: { days: $days }) {
      until
    }
  }
`)

const END = graphql(`
  mutation EndVacation {
    endVacation {
      until
    }
  }
`)

export function Vacation(): ReactNode {
  const query = useQuery(VACATION, {})
  const [days, setDays] = useState<number | null>(7)
  const reload = (): Promise<unknown> => query.mutate()

  return (
    <Panel title={t('Vacation', 'Отпуск')}>
      <Loaded query={query}>
        {({ myVacation: { until, daysLeft } }) => (
          <>
            <p>
              {t(
                'It stops your clock in every game that allows it. Days left this year',
                'Он останавливает ваши часы во всех играх, где это разрешено. Осталось дней в этом году',
              )}
              : <b>{daysLeft}</b>.
            </p>
            {until && (
              <ActionForm
                action={t('Come back now', 'Вернуться сейчас')}
                onSubmit={() => request(END, {}).then(reload)}
              >
                <p className="notice" role="status">
                  {t('You are away until', 'Вы в отпуске до')} {dateTime(until)}.
                </p>
              </ActionForm>
            )}
            {!until && daysLeft > 0 && (
              <ActionForm
                action={t('Go on vacation', 'Уйти в отпуск')}
                onSubmit={() => request(START, { days: days ?? 0 }).then(reload)}
              >
                <NumberField
                  label={t('Days', 'Дней')}
                  min={1}
                  max={daysLeft}
                  required
                  value={days}
                  onChange={setDays}
                />
              </ActionForm>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  )
}
