import { House, Menu, MessageCircle } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { NextGame } from '../app/NextGame'
import { KeepSeatOffer } from '../join/KeepSeatOffer'
import { t } from '../language/language'
import { gameName } from '../lobby/gameName'
import { Dialog } from '../ui/Dialog'
import { Chat, useUnread } from './Chat'
import { useGameContext } from './context'
import { GameMenu } from './GameMenu'

/** On a phone it also stands for the site's header, to leave the screen to the board. */
export function GameHeader({ circle }: { circle: number }): ReactNode {
  const { game, staticData } = useGameContext()
  const [dialog, setDialog] = useState<'chat' | 'menu' | null>(null)
  const unread = useUnread(game)
  const { circles, circle: kind } = staticData.options
  const close = (): void => setDialog(null)

  return (
    <div className="game-header">
      <Link href="/" className="header-button phone-only" aria-label={t('My games', 'Мои игры')}>
        <House />
      </Link>
      <h1>{gameName(staticData)}</h1>
      <span className="figure circle">
        {kind === 'LAP' ? t('Lap', 'Круг') : t('Round', 'Раунд')} {circle}
        {circles !== null && `/${circles}`}
      </span>
      {game.mySeat !== null && <KeepSeatOffer as="icon" />}
      <NextGame className="phone-only" />
      <button className="header-button" aria-haspopup="dialog" onClick={() => setDialog('chat')}>
        <MessageCircle />
        <span className="unseen">{t('Chat', 'Чат')} </span>
        {unread && <span className="unread">{unread}</span>}
      </button>
      <button
        className="header-button"
        aria-label={t('Menu', 'Меню')}
        aria-haspopup="dialog"
        onClick={() => setDialog('menu')}
      >
        <Menu />
      </button>
      {dialog === 'chat' && (
        <Dialog title={t('Chat', 'Чат')} onClose={close}>
          <Chat game={game} />
        </Dialog>
      )}
      {dialog === 'menu' && <GameMenu onClose={close} />}
    </div>
  )
}
