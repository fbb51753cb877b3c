import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { randomKey } from '../api/random'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { TitleId } from '../generated/graphql'
import { JoinForm } from '../join/JoinForm'
import { UnlessByInvitation } from '../join/UnlessByInvitation'
import { t } from '../language/language'
import { DEFAULT_TITLE } from '../titles/list'
import { Dialog } from '../ui/Dialog'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'

const TITLES = graphql(`
  query ChallengeTitles {
    titles {
      id
      name
    }
  }
`)

const CREATE = graphql(`
  mutation OpenChallenge($title: TitleId!, $key: String!) {
    createGame(input: { title: $title, seats: 2, circles: 40, circle: ROUND, idempotencyKey: $key }) {
      id
    }
  }
`)

const INVITE = graphql(`
  mutation InviteBot($gameId: ID!, $name: String!) {
    invitePlayer(input: { gameId: $gameId, name: $name }) {
      id
    }
  }
`)

/** Opens a game for two, and invites a bot account to it. */
export function ChallengeDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const query = useQuery(TITLES, {})
  const [, navigate] = useLocation()
  const [key] = useState(randomKey)
  const [title, setTitle] = useState<TitleId>(DEFAULT_TITLE)

  async function challenge(): Promise<void> {
    const { id: gameId } = (await request(CREATE, { title, key: key + title })).createGame
    await request(INVITE, { gameId, name })
    navigate(`/games/${gameId}`)
  }

  return (
    <Dialog title={t(`A game against ${name}`, `Партия с ботом ${name}`)} onClose={onClose}>
      <Loaded query={query}>
        {({ titles }) => (
          <Select
            label={t('Game', 'Игра')}
            value={title}
            onChange={setTitle}
            options={titles.map(({ id, name }) => [id, name] as const)}
          />
        )}
      </Loaded>
      <small>
        {t(
          'One against one, 40 rounds. For other terms, open a new game and invite the bot from there.',
          'Один на один, 40 раундов. Если нужны другие условия, создайте игру и позовите бота из неё.',
        )}
      </small>
      <UnlessByInvitation>
        <JoinForm action={t('Invite', 'Позвать')} onJoin={challenge} />
      </UnlessByInvitation>
    </Dialog>
  )
}
