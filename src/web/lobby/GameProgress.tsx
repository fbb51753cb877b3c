import type { ReactNode } from 'react'
import type { GameCardFragment } from '../generated/graphql'
import { counted, t } from '../language/language'
import { RatingChange } from '../ratings/RatingChange'
import { TimeLeft } from '../ui/TimeLeft'
import { PlayerLink, withCommas } from '../ui/UserLink'

interface Props {
  game: GameCardFragment
  /** Whose result to show; the reader's by default. */
  seat?: number | null
}

/** How far a game has got, who must move, and whether a deal awaits the reader's answer. */
export function GameProgress({ game, seat = game.mySeat }: Props): ReactNode {
  const hasDeal = game.deals.nodes.some(({ awaitsMe }) => awaitsMe)
  return (
    <>
      {game.awaitsMe ? <MyMove game={game} /> : <span className="stamp">{stageOf(game, seat)}</span>}
      {!game.awaitsMe && <WhoMoves game={game} />}
      <RatingChange changes={game.ratingChanges} seat={seat} />
      {hasDeal && <span className="stamp red">{t('A deal for you', 'Вам предлагают сделку')}</span>}
    </>
  )
}

function WhoMoves({ game: { decisions, seats, mySeat } }: { game: GameCardFragment }): ReactNode {
  // The reader's own turn is open, but not awaited, while their offer waits for its answer.
  const awaited = seats.filter((_, index) => index !== mySeat && decisions.some(({ seat }) => seat === index))
  if (awaited.length === 0) return null
  return (
    <span>
      {t('Waiting for', awaited.length > 1 ? 'Ходят' : 'Ходит')}{' '}
      <b>{withCommas(awaited.map((seat) => <PlayerLink seat={seat} />))}</b>
    </span>
  )
}

function MyMove({ game }: { game: GameCardFragment }): ReactNode {
  return (
    <>
      <span className="stamp red">{t('Your move', 'Ваш ход')}</span>
      {game.pausedUntil && <span className="stamp">{stageOf(game, null)}</span>}
      {game.myDeadline && !game.pausedUntil && (
        <b>
          {t('Time left', 'Осталось')}: <TimeLeft until={game.myDeadline} />
        </b>
      )}
    </>
  )
}

function stageOf(
  { status, seats, seatCount, bots, pausedUntil, circle, options }: GameCardFragment,
  seat: number | null,
): string {
  switch (status) {
    case 'OPEN':
      return counted(
        seatCount - bots - seats.length,
        ['free seat', 'free seats'],
        ['свободное место', 'свободных места', 'свободных мест'],
      )
    case 'ACTIVE':
      if (pausedUntil) return t('Paused', 'Пауза')
      return `${options.circle === 'LAP' ? t('Lap', 'Круг') : t('Round', 'Раунд')} ${circle}`
    case 'FINISHED': {
      const place = seat !== null && seats[seat]?.place
      return place
        ? t(`Place ${place} of ${seatCount}`, `${place}-е место из ${seatCount}`)
        : t('Finished', 'Окончена')
    }
    case 'ABANDONED':
      return t('Called off', 'Отменена')
  }
}
