import { type ReactNode, useState } from 'react'
import { t } from '../language/language'
import { DealNotice } from './deals/DealNotice'
import { PauseDialog, PauseNotice } from './Pause'
import { ResignDialog } from './ResignDialog'
import { StandInNotice } from './StandInNotice'
import { isInPlay, useGameContext } from './context'

export function GameHeader({ circle }: { circle: number }): ReactNode {
  const { game, staticData, connection } = useGameContext()
  const [dialog, setDialog] = useState<'pause' | 'resign' | null>(null)
  const { circles, circle: kind } = staticData.options
  const isPlaying = isInPlay(game, game.mySeat)
  const close = (): void => setDialog(null)

  return (
    <div className="game-header stack">
      <div className="row">
        <h1>{staticData.title.name}</h1>
        <span className="figure circle">
          {kind === 'LAP' ? t('Lap', 'Круг') : t('Round', 'Раунд')} {circle}
          {circles !== null && ` / ${circles}`}
        </span>
        {isPlaying && (
          <span className="row">
            {!game.pausedUntil && (
              <button className="link" onClick={() => setDialog('pause')}>
                {t('Pause', 'Пауза')}
              </button>
            )}
            <button className="link" onClick={() => setDialog('resign')}>
              {t('Resign', 'Сдаться')}
            </button>
          </span>
        )}
      </div>
      {connection.dropped && (
        <p className="notice" role="status">
          {t('The live connection is lost. Reconnecting…', 'Связь прервалась. Восстанавливаем…')}
        </p>
      )}
      {isPlaying && <StandInNotice />}
      <DealNotice />
      {game.status === 'ACTIVE' && <PauseNotice mayAnswer={isPlaying} />}
      {dialog === 'pause' && <PauseDialog onClose={close} />}
      {dialog === 'resign' && <ResignDialog onClose={close} />}
    </div>
  )
}
