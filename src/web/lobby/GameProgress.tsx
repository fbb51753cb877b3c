import type { ReactNode } from 'react'
import type { GameCardFragment } from '../generated/graphql'
import { counted, t } from '../language/language'
import { TimeLeft } from '../ui/TimeLeft'

/** How far a game has got, and whether it awaits the reader's move. */
export function GameProgress({ game }: { game: GameCardFragment }): ReactNode {
  if (!game.awaitsMe) return <span className="stamp">{stageOf(game)}</span>
  return (
    <>
      <span className="stamp red">{t('Your move', 'Ваш ход')}</span>
      {game.pausedUntil && <span className="stamp">{stageOf(game)}</span>}
      {game.myDeadline && !game.pausedUntil && (
        <b>
          {t('Time left', 'Осталось')}: <TimeLeft until={game.myDeadline} />
        </b>
      )}
    </>
  )
}

function stageOf({
  status,
  seats,
  seatCount,
  bots,
  mySeat,
  pausedUntil,
  circle,
  options,
}: GameCardFragment): string {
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
      const place = mySeat !== null && seats[mySeat]?.place
      return place
        ? t(`Place ${place} of ${seatCount}`, `${place}-е место из ${seatCount}`)
        : t('Finished', 'Окончена')
    }
    case 'ABANDONED':
      return t('Called off', 'Отменена')
  }
}
