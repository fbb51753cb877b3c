import { type ComponentType, type ReactNode, useState } from 'react'
import { randomKey } from '../api/random'
import { register } from '../api/register'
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
import { TextField } from '../ui/TextField'
import { ClockFields } from './ClockFields'
import { EarlierGames } from './EarlierGames'
import type { FigureEditorProps } from './figures/FigureEditor'
import { LengthFields } from './LengthFields'
import { PlayerFields, type Purpose } from './PlayerFields'
import { RuleFields } from './RuleFields'
import { DEFAULT_SETTINGS, type GameSettings, type GameSettingsProps } from './settings'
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

interface Props {
  purpose: Purpose
  initial?: GameSettings
  /** The words on its button. */
  action: string
  /** Called once a new visitor has an account. `key` is an idempotency key for these settings. */
  onSubmit: (settings: GameSettings, key: string) => Promise<void>
  /** The fields that follow the terms. */
  children: (props: GameSettingsProps) => ReactNode
}

/** The terms of a game, for every page that opens games. */
export function TermsForm({
  purpose,
  initial = DEFAULT_SETTINGS,
  action,
  onSubmit,
  children,
}: Props): ReactNode {
  const titlesQuery = useQuery(TITLES, {}, { keepPreviousData: true })
  const session = useSession()
  const task = useTask()
  const [name, setName] = useState('')
  // The idempotency key changes only with the settings, so that a retry after a lost reply opens no second game.
  const [{ settings: draft, key }, setDraft] = useState(() => ({
    settings: initial,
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

  /** A league takes neither an earlier game's name nor its drawn order. */
  function copy(earlier: GameSettings): void {
    change(purpose === 'league' ? { ...earlier, name: draft.name, fixedOrder: draft.fixedOrder } : earlier)
  }

  async function edit(): Promise<void> {
    setEditor({ Editor: (await import('./figures/FigureEditor')).FigureEditor })
  }

  async function submit(): Promise<void> {
    if (!session) await register({ name })
    await onSubmit(settings, key)
  }

  return (
    <>
      {session && (
        <p>
          <button className="link" aria-haspopup="dialog" onClick={() => setCopying(true)}>
            {t('Copy the terms of an earlier game', 'Взять условия из прошлой игры')}
          </button>
        </p>
      )}
      <Loaded query={titlesQuery}>
        {({ titles }) => (
          <Form task={task} onSubmit={submit}>
            <TitlePicker titles={titles} value={settings.title} onChange={pick} />
            <div className="columns halves">
              <div className="stack">
                {chosen && (
                  <PlayerFields settings={settings} change={change} range={chosen.seats} purpose={purpose} />
                )}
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
            {children({ settings, change })}
            <UnlessByInvitation>
              <div className="row end">
                {!session && <NameField value={name} onChange={setName} />}
                <button className="button primary">{action}</button>
              </div>
            </UnlessByInvitation>
          </Form>
        )}
      </Loaded>
      {isCopying && <EarlierGames onCopy={copy} onClose={() => setCopying(false)} />}
      {editor && chosen && (
        <editor.Editor
          title={chosen}
          query={figuresQuery}
          settings={settings}
          change={change}
          onClose={() => setEditor(null)}
        />
      )}
    </>
  )
}

export function NameOfGame({
  settings,
  change,
  label,
  required,
}: GameSettingsProps & { label?: string; required?: boolean }): ReactNode {
  return (
    <TextField
      label={label ?? t('Name of the game, if you like', 'Название партии, если хотите')}
      value={settings.name}
      maxLength={MAX_NAME_LENGTH}
      required={required}
      autoComplete="off"
      onChange={(name) => change({ name })}
    />
  )
}
