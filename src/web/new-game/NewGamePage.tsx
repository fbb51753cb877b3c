import { type ComponentType, type ReactNode, useState } from 'react'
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
import { UnlessByInvitation } from '../join/UnlessByInvitation'
import { t } from '../language/language'
import { Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { TextField } from '../ui/TextField'
import { ClockFields } from './ClockFields'
import { EarlierGames } from './EarlierGames'
import type { FigureEditorProps } from './figures/FigureEditor'
import { LengthFields } from './LengthFields'
import { PlayerFields } from './PlayerFields'
import { RuleFields } from './RuleFields'
import { inputOf, DEFAULT_SETTINGS, type GameSettings } from './settings'
import { changesTo, useFigures } from './useFigures'

const MAX_NAME_LENGTH = 60

const TITLES = graphql(`
  query NewGameTitles {
    titles {
      ...TitleCard
      options {
        circle
      }
      presets {
        ...PresetChoice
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
  const [{ settings: draft, key }, setDraft] = useState(() => ({
    settings: DEFAULT_SETTINGS,
    key: randomKey(),
  }))
  const [isCopying, setCopying] = useState(false)
  const [editor, setEditor] = useState<{ Editor: ComponentType<FigureEditorProps> } | null>(null)
  const figuresQuery = useFigures(draft, editor !== null || draft.figures.length > 0)
  const printed = figuresQuery.data?.title.figures
  const settings = printed ? { ...draft, figures: changesTo(printed, draft.figures) } : draft
  const chosen = titlesQuery.data?.titles.find(({ id }) => id === settings.title)
  const change = (changes: Partial<GameSettings>): void =>
    setDraft({ settings: { ...draft, ...changes }, key: randomKey() })

  /** Titles differ in what they usually count as a circle. */
  function pick(title: TitleId): void {
    const usual = titlesQuery.data?.titles.find(({ id }) => id === title)?.options.circle
    change({
      title,
      variants: {},
      figures: [],
      ...(usual && settings.circle !== 'NONE' && { circle: usual }),
    })
  }

  async function edit(): Promise<void> {
    setEditor({ Editor: (await import('./figures/FigureEditor')).FigureEditor })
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
      {session && (
        <p>
          <button className="link" aria-haspopup="dialog" onClick={() => setCopying(true)}>
            {t('Copy the terms of an earlier game', 'Взять условия из прошлой игры')}
          </button>
        </p>
      )}
      <Loaded query={titlesQuery}>
        {({ titles }) => (
          <Form task={task} onSubmit={create}>
            <TitlePicker titles={titles} value={settings.title} onChange={pick} />
            <div className="columns halves">
              <div className="stack">
                {chosen && <PlayerFields settings={settings} change={change} range={chosen.seats} />}
                <LengthFields settings={settings} change={change} />
              </div>
              <div className="stack">
                <RuleFields
                  settings={settings}
                  change={change}
                  presets={chosen?.presets ?? []}
                  onEdit={edit}
                />
                <ClockFields settings={settings} change={change} />
              </div>
            </div>
            <TextField
              label={t('Name of the game, if you like', 'Название партии, если хотите')}
              value={settings.name}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              onChange={(text) => change({ name: text })}
            />
            <UnlessByInvitation>
              <div className="row end">
                {!session && <NameField value={name} onChange={setName} />}
                <button className="button primary">{t('Create the game', 'Создать игру')}</button>
              </div>
            </UnlessByInvitation>
          </Form>
        )}
      </Loaded>
      {isCopying && <EarlierGames onCopy={change} onClose={() => setCopying(false)} />}
      {editor && chosen && (
        <editor.Editor
          title={chosen}
          query={figuresQuery}
          settings={settings}
          change={change}
          onClose={() => setEditor(null)}
        />
      )}
    </Page>
  )
}
