import { type ReactNode, useEffect, useState } from 'react'
import { randomKey } from '../api/random'
import { request } from '../api/request'
import { withRetries } from '../api/retry'
import { useSession } from '../api/session'
import { stored, useStored } from '../api/stored'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import type { LiveGameFragment } from '../generated/graphql'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { PersonButton, PersonDialog } from '../safety/PersonDialog'
import type { Encounter } from '../safety/ReportButton'
import { Field, Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { useIsInSight } from '../ui/useIsInSight'
import { UserLink } from '../ui/UserLink'
import { Scroll } from './history/Scroll'
import { useIsOrganiser } from './useIsOrganiser'

const PAGE = 50
const MAX_PAGE = 500

const CHAT = graphql(`
  query GameChat($id: ID!, $last: Int!) {
    game(id: $id) {
      chat(last: $last, peek: true) {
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
            isBot
          }
        }
      }
    }
  }
`)

/** Only this read counts as a look, so that a page left open does not let every mention through to the mail. */
const LOOK = graphql(`
  query LookAtChat($id: ID!) {
    game(id: $id) {
      chat(last: 100) {
        nodes {
          number
        }
      }
    }
  }
`)

const SEND = graphql(`
  mutation SendMessage($gameId: ID!, $text: String!, $idempotencyKey: String!) {
    sendMessage(input: { gameId: $gameId, text: $text, idempotencyKey: $idempotencyKey }) {
      number
    }
  }
`)

/** The number of the last message read on this device, by game. */
const read = stored<Record<string, number>>('chatRead', {})

/** Unsent messages, by user and game. */
const drafts = stored<Record<string, string>>('chatDrafts', {})

/** The last message that was sent and not answered. Sent again, even after a reload, it has the same key. */
const unanswered = stored<{ text: string; idempotencyKey: string } | null>('chatUnanswered', null)

const latestIn = ({ chat }: LiveGameFragment): number => chat.nodes.at(-1)?.number ?? 0

/**
 * The count of unread messages as a label, empty for none. Whoever has written a message, on any device, has read those
 * before it. Hidden messages leave gaps in the numbers, so the latest ones are counted.
 */
export function useUnread(game: LiveGameFragment): string {
  const me = useSession()?.user.id
  const written = game.chat.nodes.findLast(({ author }) => author.id === me)?.number ?? 0
  const mark = Math.max(written, useStored(read)[game.id] ?? 0)
  const count = game.chat.nodes.filter(({ number }) => number > mark).length
  return count > 9 ? '9+' : String(count || '')
}

export function Chat({ game }: { game: LiveGameFragment }): ReactNode {
  const { id } = game
  const latest = latestIn(game)
  const isOrganiser = useIsOrganiser(game)
  const [last, setLast] = useState(PAGE)
  const query = useQuery(CHAT, { id, last }, { keepPreviousData: true })
  const { data, mutate } = query
  const [messages, isInSight] = useIsInSight()
  const [encounter, setEncounter] = useState<Encounter>()
  const isLooking = isInSight && game.mySeat !== null && latest > 0
  const shown = data?.game?.chat.nodes.at(-1)?.number ?? 0

  useEffect(() => {
    if (latest > 0) void mutate()
  }, [latest, mutate])

  useEffect(() => {
    if (isInSight && shown > (read.get()[id] ?? 0)) read.set({ ...read.get(), [id]: shown })
  }, [id, shown, isInSight])

  useEffect(() => {
    if (isLooking) request(LOOK, { id }).catch(() => undefined)
  }, [id, isLooking])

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
                  <PersonButton
                    user={author}
                    onClick={() => setEncounter({ user: author, gameId: id, messageNumber: number })}
                  />
                  <span>{text}</span>
                </p>
              ))}
            </Scroll>
          </div>
        )}
      </Loaded>
      {(game.mySeat !== null || isOrganiser) && <Composer gameId={id} onSent={() => mutate()} />}
      {encounter && <PersonDialog {...encounter} onClose={() => setEncounter(undefined)} />}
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
    const earlier = unanswered.get()
    const message = earlier?.text === text ? earlier : { text, idempotencyKey: randomKey() }
    unanswered.set(message)
    await withRetries(() => request(SEND, { gameId, ...message }))
    unanswered.set(null)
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
