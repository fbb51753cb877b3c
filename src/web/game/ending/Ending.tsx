import { Skull, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'wouter'
import { request } from '../../api/request'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { TaskButton } from '../../ui/TaskButton'
import { useGameContext } from '../context'
import { Scroll } from '../history/Scroll'
import { causeOfRuin } from '../playback/moment'
import { SeatRating, WhyUnrated } from './rating'

const REMATCH = graphql(`
  mutation Rematch($gameId: ID!) {
    rematch(input: { gameId: $gameId }) {
      id
    }
  }
`)

const endings = (): Record<string, string> => ({
  lastSurvivor: t('Everyone else is out of the game.', 'Все остальные выбыли из игры.'),
  timeUp: t(
    'The game has run its length, and the richest wins.',
    'Партия доиграна до конца: побеждает самый богатый.',
  ),
  roundCap: t(
    'The game has reached its limit of rounds, and the richest wins.',
    'Игра дошла до предельного числа раундов: побеждает самый богатый.',
  ),
  victory: t('The goal of the game is reached.', 'Цель игры достигнута.'),
  deserted: t('Everyone has stopped playing.', 'Все перестали играть.'),
  aborted: t('A player aborted the game at its start.', 'Один из игроков отменил партию в самом начале.'),
  organiser: t('The organiser has ended the game.', 'Партию прекратил организатор.'),
  operator: t('The operator has ended the game.', 'Игру завершил оператор.'),
})

/** Who has won and why, and how the reader has fared. */
export function Ending(): ReactNode {
  const { game, theme } = useGameContext()
  const [, navigate] = useLocation()
  const me = game.seats[game.mySeat ?? -1]
  const winners = game.seats.filter(({ place }) => place === 1)
  const names = winners.map(({ name }) => name).join(', ')
  const hasWon = me?.place === 1
  const rematch = async (): Promise<void> =>
    navigate(`/games/${(await request(REMATCH, { gameId: game.id })).rematch.id}`)

  function headline(): string {
    if (hasWon) return t('You win!', 'Вы победили!')
    // The organiser may have counted the places all the same.
    if (winners.length === 0 && game.leagueId) return t('Ended early', 'Окончена досрочно')
    if (winners.length === 0) return t('Nobody wins', 'Победителя нет')
    return winners.length > 1
      ? t(`${names} win`, `Побеждают ${names}`)
      : t(`${names} wins`, `Побеждает ${names}`)
  }

  return (
    <>
      <div className="stage-moment">
        <div className={hasWon ? 'verdict won' : 'verdict'} role="status">
          <Trophy />
          <strong>
            <bdi>{headline()}</bdi>
          </strong>
        </div>
        <Scroll label={t('How it ended', 'Чем всё кончилось')}>
          <p className="stage-note">
            {endings()[game.ending ?? '']}{' '}
            {winners[0] &&
              `${t('The winning net worth:', 'Капитал победителя:')} ${theme.money(winners[0].netWorth)}.`}
          </p>
          {winners.length === 0 && game.leagueId && (
            <p className="stage-note">
              <Link href={`/leagues/${game.leagueId}`}>
                {t('See what it counts for in the league', 'Как она учтена в лиге')}
              </Link>
            </p>
          )}
          {me?.place && !hasWon && (
            <p className="stage-note">
              <strong>
                {t(
                  `Your place: ${me.place} of ${game.seatCount}`,
                  `Ваше место: ${me.place} из ${game.seatCount}`,
                )}
                {!me.eliminated && `. ${t('Your net worth:', 'Ваш капитал:')} ${theme.money(me.netWorth)}`}.
              </strong>{' '}
              <Cause />
            </p>
          )}
          {me && game.rated && (
            <p className="stage-note">
              <SeatRating seat={me.index} />
            </p>
          )}
          {game.bots === 0 && <WhyUnrated className="stage-note" />}
        </Scroll>
      </div>
      {game.leagueId && (
        <div className="stage-controls">
          <Link href={`/leagues/${game.leagueId}`} className="button primary">
            {t('Back to the league', 'Вернуться к лиге')}
          </Link>
        </div>
      )}
      {me && !game.leagueId && (
        <div className="stage-controls">
          <TaskButton variant="primary" onClick={rematch}>
            {game.rematchId ? t('Go to the rematch', 'Перейти к реваншу') : t('Rematch', 'Реванш')}
          </TaskButton>
        </div>
      )}
    </>
  )
}

/** The reader is out, and the game goes on. */
export function Ruin(): ReactNode {
  return (
    <>
      <div className="verdict" role="status">
        <Skull />
        <strong>{t('You are out', 'Вы выбыли')}</strong>
      </div>
      <Scroll label={t('How it ended', 'Чем всё кончилось')}>
        <p className="stage-note">
          <Cause />
        </p>
      </Scroll>
    </>
  )
}

function Cause(): ReactNode {
  const { game, playback } = useGameContext()
  return game.mySeat !== null && causeOfRuin(playback.steps, game.mySeat).join(' ')
}
