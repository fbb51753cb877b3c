import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { randomKey } from '../api/random'
import { register } from '../api/register'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import type { TitleId } from '../generated/graphql'
import { TitlePicker } from '../home/TitlePicker'
import { NameField } from '../join/NameField'
import { t } from '../language/language'
import { Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { ClockFields } from './ClockFields'
import { LengthFields } from './LengthFields'
import { PlayerFields } from './PlayerFields'
import { RuleFields } from './RuleFields'
import { inputOf, DEFAULT_SETTINGS, type GameSettings } from './settings'

const TITLES = graphql(`
  query NewGameTitles {
    titles {
      ...TitleCard
      options {
        circle
      }
    }
  }
`)

const CREATE = graphql(`
  mutation OpenGame($input: CreateGameInput!) {
    createGame(input: $input) {
      id
      status
    }
  }
`)

const ADD_SALT = graphql(`
  mutation AddHostSalt($input: AddSaltInput!) {
    addSalt(input: $input) {
      id
    }
  }
`)

export function NewGamePage(): ReactNode {
  const titlesQuery = useQuery(TITLES, {}, { keepPreviousData: true })
  const session = useSession()
  const task = useTask()
  const [, navigate] = useLocation()
  const [name, setName] = useState('')
  // The idempotency key changes only with the settings, so that a retry after a lost reply opens no second game.
  const [{ settings, key }, setDraft] = useState(() => ({ settings: DEFAULT_SETTINGS, key: randomKey() }))
  const change = (changes: Partial<GameSettings>): void =>
    setDraft({ settings: { ...settings, ...changes }, key: randomKey() })

  /** Titles differ in what they usually count as a circle. */
  function pick(title: TitleId): void {
    const usual = titlesQuery.data?.titles.find(({ id }) => id === title)?.options.circle
    change({ title, variants: {}, ...(usual && settings.circle !== 'NONE' && { circle: usual }) })
  }

  async function create(): Promise<void> {
    if (!session) await register({ name })
    const { id, status } = (await request(CREATE, { input: { ...inputOf(settings), idempotencyKey: key } }))
      .createGame
    // Ignore a failure: the game exists even if it started before this salt arrived.
    if (status === 'OPEN')
      await request(ADD_SALT, { input: { gameId: id, salt: randomKey() } }).catch(() => null)
    navigate(`/games/${id}`)
  }

  return (
    <Page title={t('New game', 'Новая игра')}>
      <Loaded query={titlesQuery}>
        {({ titles }) => (
          <Form task={task} onSubmit={create}>
            <TitlePicker titles={titles} value={settings.title} onChange={pick} />
            <div className="columns halves">
              <div className="stack">
                {titles.map(
                  ({ id, seats }) =>
                    id === settings.title && (
                      <PlayerFields key={id} settings={settings} change={change} range={seats} />
                    ),
                )}
                <LengthFields settings={settings} change={change} />
              </div>
              <div className="stack">
                <RuleFields settings={settings} change={change} />
                <ClockFields settings={settings} change={change} />
              </div>
            </div>
            <div className="row end">
              {!session && <NameField value={name} onChange={setName} />}
              <button className="button primary">{t('Create the game', 'Создать игру')}</button>
            </div>
          </Form>
        )}
      </Loaded>
    </Page>
  )
}
