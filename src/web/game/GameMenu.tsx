import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { useSession } from '../api/session'
import { useStored } from '../api/stored'
import { Lazy } from '../app/Lazy'
import { language, t } from '../language/language'
import { switchLanguage } from '../language/switchLanguage'
import { Dialog } from '../ui/Dialog'
import { Select } from '../ui/fields'
import { useGameContext } from './context'
import { isInPlay } from './isInPlay'
import { HandOver } from './HandOver'
import { OrdersEditor } from './orders/OrdersEditor'
import { PauseDialog } from './Pause'
import { speed, speedNames } from './playback/speed'
import { ResignDialog } from './ResignDialog'
import { RulesDialog } from './Rules'
import { AbortItem, PeopleItem } from './SafetyItems'

export function GameMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { game } = useGameContext()
  const [chosen, choose] = useState<'rules' | 'orders' | 'pause' | 'resign' | 'organiser'>()
  const chosenSpeed = useStored(speed)
  const session = useSession()
  const isPlaying = isInPlay(game, game.mySeat)
  const other = language.get() === 'ru' ? 'en' : 'ru'
  const item = (id: typeof chosen, name: string): ReactNode => (
    <button className="button" aria-haspopup="dialog" onClick={() => choose(id)}>
      {name}
    </button>
  )

  return (
    <Dialog title={t('Menu', 'Меню')} onClose={onClose}>
      <div className="game-menu">
        {item('rules', t('Rules', 'Правила'))}
        {game.organiserId && item('organiser', t('Organiser', 'Организатор'))}
        {game.leagueId && (
          <Link href={`/leagues/${game.leagueId}`} className="button">
            {t('The league', 'Лига')}
          </Link>
        )}
        {isPlaying && item('orders', t('Orders', 'Поручения'))}
        {isPlaying && !game.pausedUntil && item('pause', t('Pause', 'Пауза'))}
        {isPlaying && item('resign', t('Resign', 'Сдаться'))}
        {game.mySeat !== null && <HandOver seat={game.mySeat} />}
        {isPlaying && <AbortItem onDone={onClose} />}
        <PeopleItem />
      </div>
      <Select
        label={t('Play new moves out', 'Показывать новые ходы')}
        value={chosenSpeed}
        onChange={speed.set}
        options={speedNames()}
      />
      <div className="row apart">
        <Link href="/new">{t('New game', 'Новая игра')}</Link>
        {session ? (
          <Link href="/settings">{t('Settings', 'Настройки')}</Link>
        ) : (
          <Link href={`/sign-in?next=/games/${game.id}`}>{t('Sign in', 'Войти')}</Link>
        )}
        <button className="link" lang={other} onClick={switchLanguage}>
          {t('Русский', 'English')}
        </button>
      </div>
      {chosen === 'rules' && <RulesDialog onClose={onClose} />}
      {chosen === 'organiser' && (
        <Lazy name="organiser" load={() => import('../leagues/OrganiserDialog')}>
          {({ OrganiserDialog }) => <OrganiserDialog game={game} onClose={onClose} />}
        </Lazy>
      )}
      {chosen === 'pause' && <PauseDialog onClose={onClose} />}
      {chosen === 'resign' && <ResignDialog onClose={onClose} />}
      {chosen === 'orders' && game.myOrders && (
        <Dialog title={t('Orders', 'Поручения')} onClose={onClose}>
          <OrdersEditor orders={game.myOrders} />
        </Dialog>
      )}
    </Dialog>
  )
}
