import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { randomKey } from '../api/random'
import { register } from '../api/register'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import type { BotLevel, CreateGameInput, TitleId } from '../generated/graphql'
import { UnlessByInvitation } from '../join/UnlessByInvitation'
import { t } from '../language/language'
import { adviceOn } from '../titles/advice'
import { DEFAULT_TITLE } from '../titles/list'
import { Check, Field, Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { TitlePicker } from './TitlePicker'

const TITLES = graphql(`
  query QuickStartTitles {
    titles {
      ...TitleCard
    }
  }
`)

const PRESETS = graphql(`
  query QuickStartPresets($title: TitleId!) {
    title(id: $title) {
      presets {
        id
        figures {
          key
          value
        }
      }
    }
  }
`)

const START = graphql(`
  mutation QuickStart($input: CreateGameInput!) {
    createGame(input: $input) {
      id
    }
  }
`)

/** Bots do not mind waiting, so the clock is the longest that there is. */
const TERMS = {
  seats: 3,
  bots: 2,
  circles: 40,
  circle: 'ROUND',
  clock: { decisionSeconds: 14 * 24 * 3_600 },
} satisfies Partial<CreateGameInput>

async function figuresOf(title: TitleId, preset: string | undefined): Promise<CreateGameInput['figures']> {
  if (preset === undefined) return undefined
  const { presets } = (await request(PRESETS, { title })).title
  return presets.find(({ id }) => id === preset)?.figures.map(({ key, value }) => ({ key, value }))
}

/** A game against two bots, with nothing to type: a visitor who gives no name gets a guest's. */
export function QuickStart(): ReactNode {
  const titlesQuery = useQuery(TITLES, {})
  const session = useSession()
  const task = useTask()
  const [, navigate] = useLocation()
  const [key] = useState(randomKey)
  const [title, setTitle] = useState<TitleId>(DEFAULT_TITLE)
  const [name, setName] = useState('')
  const [isExpert, setExpert] = useState(false)
  const { firstGame } = adviceOn(title)
  const guest = `${t('Guest', 'Гость')} ${parseInt(key.slice(0, 5), 16)}`

  async function start(): Promise<void> {
    if (!session) await register({ name: name.trim() || guest })
    const figures = await figuresOf(title, firstGame?.preset)
    const botLevel: BotLevel = isExpert ? 'EXPERT' : 'STANDARD'
    const input = {
      ...TERMS,
      ...firstGame?.terms,
      figures,
      title,
      botLevel,
      idempotencyKey: key + title + botLevel,
    }
    const { createGame } = await request(START, { input })
    navigate(`/games/${createGame.id}`)
  }

  return (
    <Panel title={t('Play now', 'Сыграть сейчас')} colour="red">
      <Loaded query={titlesQuery}>
        {({ titles }) => (
          <Form task={task} onSubmit={start}>
            <div className="one-shelf">
              <TitlePicker titles={titles} value={title} onChange={setTitle} />
            </div>
            <UnlessByInvitation>
              {' '}
              <div className="row end">
                {!session && (
                  <Field label={t('Your name, if you like', 'Ваше имя, если хотите')}>
                    <input
                      value={name}
                      maxLength={40}
                      placeholder={guest}
                      onChange={({ target }) => setName(target.value)}
                    />
                  </Field>
                )}
                <button className="button primary">{t('Play against bots', 'Играть с ботами')}</button>
                <small>
                  {t('Two bots.', 'Два бота.')} {firstGame?.text() ?? t('40 rounds.', '40 раундов.')}
                </small>
              </div>
              {session && (
                <Check label={t('Expert bots', 'Боты-эксперты')} value={isExpert} onChange={setExpert} />
              )}
            </UnlessByInvitation>
          </Form>
        )}
      </Loaded>
    </Panel>
  )
}
