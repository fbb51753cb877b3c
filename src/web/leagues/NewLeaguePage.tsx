import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { DEFAULT_SETTINGS, type GameSettings, inputOf } from '../new-game/settings'
import { NameOfGame, TermsForm } from '../new-game/TermsForm'
import { NumberField } from '../ui/fields'
import { Page } from '../ui/Page'

const MAX_ROUNDS = 50

const CREATE = graphql(`
  mutation OpenLeague($input: CreateLeagueInput!) {
    createLeague(input: $input) {
      id
    }
  }
`)

export function NewLeaguePage(): ReactNode {
  const [, navigate] = useLocation()
  const [rounds, setRounds] = useState<number | null>(4)

  async function create(settings: GameSettings, key: string): Promise<void> {
    const { name, fixedOrder } = settings
    const input = {
      ...inputOf(settings),
      name,
      fixedOrder,
      rounds: rounds ?? 0,
      idempotencyKey: `${key} ${rounds}`,
    }
    navigate(`/leagues/${(await request(CREATE, { input })).createLeague.id}`)
  }

  return (
    <Page title={t('New league', 'Новая лига')}>
      <TermsForm
        purpose="league"
        initial={{ ...DEFAULT_SETTINGS, seats: 4, fixedOrder: true }}
        action={t('Create the league', 'Создать лигу')}
        onSubmit={create}
      >
        {(props) => (
          <div className="columns">
            <NameOfGame {...props} label={t('Name of the league', 'Название лиги')} required />
            <NumberField
              label={t('Rounds of the league', 'Число туров')}
              hint={t('Each member plays one game in a round.', 'В каждом туре участник играет одну партию.')}
              value={rounds}
              min={1}
              max={MAX_ROUNDS}
              required
              onChange={setRounds}
            />
          </div>
        )}
      </TermsForm>
    </Page>
  )
}
