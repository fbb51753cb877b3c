import { type ReactNode, useEffect, useState } from 'react'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { stored, useStored } from '../api/stored'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import type { LiveGameFragment } from '../generated/graphql'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Field, Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { useIsInSight } from '../ui/useIsInSight'
import { UserLink } from '../ui/UserLink'
import { Scroll } from './history/Scroll'

const PAGE = 50
const MAX_PAGE = 500

const CHAT = graphql(`
  query GameChat($id: ID!, $last: Int!) {
    game(id: $id) {
      chat(last: $last) {
        pageInfo {
          hasPreviousPage
        }
        nodes {
          number
          text
          at
          author {
            id
            name
          }
        }
      }
    }
  }
`)

const SEND = graphql(`
  mutation SendMessage($gameId: ID!, $text: String!) {
    sendMessage(input: { gameId: $gameId, text: $text }) {
      number
    }
  }
`)

/** The number of the last message read on this device, by game. */
const read = stored<Record<string, number>>('chatRead', {})

/** Unsent messages, by user and game. */
const drafts = stored<Record<string, string>>('chatDrafts', {})

const latestIn = ({ chat }: LiveGameFragment): number => chat.nodes.at(-1)?.number ?? 0

/** Whoever has written a message, on any device, has read those before it. */
export function useUnread(game: LiveGameFragment): number {
  const me = useSession()?.user.id
  const written = game.chat.nodes.findLast(({ author }) => author.id === me)?.number ?? 0
  return Math.max(0, latestIn(game) - Math.max(written, useStored(read)[game.id] ?? 0))
}

export function Chat({ game }: { game: LiveGameFragment }): ReactNode {
  const { id } = game
  const latest = latestIn(game)
  const [last, setLast] = useState(PAGE)
  const query = useQuery(CHAT, { id, last }, { keepPreviousData: true })
  const { data, mutate } = query
  const [messages, isInSight] = useIsInSight()
  const shown = data?.game?.chat.nodes.at(-1)?.number ?? 0

  useEffect(() => {
    if (latest > 0) void mutate()
  }, [latest, mutate])

  useEffect(() => {
    if (isInSight && shown > (read.get()[id] ?? 0)) read.set({ ...read.get(), [id]: shown })
  }, [id, shown, isInSight])

  return (
    <>
      <Loaded query={query}>
        {({ game: loaded }) => (
          <div ref={messages}>
            <Scroll label={t('Messages', 'Сообщения')}>
              {loaded?.chat.pageInfo.hasPreviousPage && last < MAX_PAGE && (
                <button className="link" onClick={() => setLast(MAX_PAGE)}>
                  {t('Earlier messages', 'Прежние сообщения')}
                </button>
              )}
              {loaded?.chat.nodes.length === 0 && (
                <p className="faint">{t('Nobody has written yet.', 'Пока никто ничего не написал.')}</p>
              )}
              {loaded?.chat.nodes.map(({ number, author, text, at }) => (
                <p key={number} className="message">
                  <strong>
                    <UserLink user={author} />
                  </strong>{' '}
                  <small>{dateTime(at)}</small>
                  <span>{text}</span>
                </p>
              ))}
            </Scroll>
          </div>
        )}
      </Loaded>
      {game.mySeat !== null && <Composer gameId={id} onSent={() => mutate()} />}
    </>
  )
}

function Composer({ gameId, onSent }: { gameId: string; onSent: () => Promise<unknown> }): ReactNode {
  const task = useTask()
  const key = `${useSession()?.user.id ?? ''} ${gameId}`
  const text = useStored(drafts)[key] ?? ''

  function setText(typed: string): void {
    const others = Object.entries(drafts.get()).filter(([each]) => each !== key)
    drafts.set({ ...Object.fromEntries(others), ...(typed && { [key]: typed }) })
  }

  async function send(): Promise<void> {
    await request(SEND, { gameId, text })
    if (drafts.get()[key] === text) setText('')
    await onSent()
  }

  return (
    <Form task={task} onSubmit={send}>
      <div className="inline-form">
        <Field label={t('Message', 'Сообщение')}>
          <input
            required
            value={text}
            placeholder={t('@name notifies a player', '@имя уведомит игрока')}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        <button className="button">{t('Send', 'Отправить')}</button>
      </div>
    </Form>
  )
}
