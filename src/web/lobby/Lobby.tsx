import { type ReactNode, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { JoinForm } from '../join/JoinForm'
import { UnlessByInvitation } from '../join/UnlessByInvitation'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { Problem } from '../ui/Problem'
import { TaskButton } from '../ui/TaskButton'
import { GameList, isEmpty } from './GameList'
import { HouseRulesLink } from './HouseRulesLink'
import { takeSeat } from './join'
import { LobbyFilters, useFilters, variablesOf } from './LobbyFilters'
import { GameProgress } from './GameProgress'

const PUBLIC_GAMES = graphql(`
  query PublicGames(
    $status: GameStatus
    $title: TitleId
    $seats: Int
    $withBots: Boolean
    $minDecisionSeconds: Int
    $maxDecisionSeconds: Int
    $after: String
  ) {
    titles {
      id
      name
    }
    publicGames(
      first: 12
      after: $after
      status: $status
      title: $title
      seats: $seats
      withBots: $withBots
      minDecisionSeconds: $minDecisionSeconds
      maxDecisionSeconds: $maxDecisionSeconds
    ) {
      ...GameList
    }
  }
`)

export function Lobby(): ReactNode {
  const [filters, setFilters] = useFilters()
  const paging = usePaging(filters)
  const variables = { ...variablesOf(filters), after: paging.after }
  const { data, error } = useQuery(PUBLIC_GAMES, variables, {
    refreshInterval: 30_000,
    keepPreviousData: true,
  })
  const session = useSession()
  const [, navigate] = useLocation()
  const [wanted, setWanted] = useState<string>()

  async function join(gameId: string): Promise<void> {
    if (!session) return setWanted(gameId)
    await takeSeat(gameId)
    navigate(`/games/${gameId}`)
  }

  return (
    <Panel title={t('Lobby', 'Общий зал')}>
      <LobbyFilters titles={data?.titles ?? []} value={filters} onChange={setFilters} />
      <Problem error={error} />
      {data && isEmpty(data.publicGames) && (
        <p className="faint">
          {t('No public game fits.', 'Подходящих открытых игр нет.')}{' '}
          <Link href="/new">{t('Open your own', 'Создайте свою')}</Link>
        </p>
      )}
      {data && !isEmpty(data.publicGames) && (
        <GameList games={data.publicGames}>
          {(game) => (
            <>
              <GameProgress game={game} />
              {game.status === 'OPEN' &&
                game.mySeat === null &&
                (game.figureCount > 0 ? (
                  <HouseRulesLink gameId={game.id} />
                ) : (
                  <TaskButton onClick={() => join(game.id)}>{t('Join', 'Присоединиться')}</TaskButton>
                ))}
            </>
          )}
        </GameList>
      )}
      {data && <Pager paging={paging} pageInfo={data.publicGames.pageInfo} />}
      {wanted && (
        <Dialog title={t('Join the game', 'Присоединиться к игре')} onClose={() => setWanted(undefined)}>
          <UnlessByInvitation>
            <JoinForm onJoin={() => takeSeat(wanted).then(() => navigate(`/games/${wanted}`))} />
          </UnlessByInvitation>
        </Dialog>
      )}
    </Panel>
  )
}
