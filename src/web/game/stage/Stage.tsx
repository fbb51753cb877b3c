import { type ReactNode, useEffect, useRef } from 'react'
import { t } from '../../language/language'
import { coverOf } from '../../titles/covers'
import { useGameContext } from '../context'
import { Deadline } from '../Deadline'
import { MoveProblem } from '../decision/ActionControl'
import { Question } from '../decision/Question'
import { Ending, Ruin } from '../ending/Ending'
import { MoveMark } from '../history/MoveList'
import { Scroll } from '../history/Scroll'
import type { History } from '../history/useHistory'
import { lastMoment, paymentsSinceRoll, withoutOthersCards } from '../playback/moment'
import { type Step, stepsOf } from '../playback/steps'
import { SeatName } from '../SeatName'
import { Lot } from './Lot'
import { Happenings, Roll } from './Moment'
import { PlaybackControls } from './PlaybackControls'
import { Waiting } from './Waiting'

/** The current moment: whose turn it is, their dice, card and money, and the reader's main buttons. */
export function Stage({ history }: { history: History }): ReactNode {
  const { game, theme, player, playback, seats } = useGameContext()
  const { decision } = player
  const { mySeat } = game
  const { past } = history
  const stage = useRef<HTMLElement>(null)
  const isPlaying = !past && (playback.status === 'playing' || playback.status === 'held')
  const steps = past ? past.moves.flatMap((move) => stepsOf(move, theme.scenes)) : playback.steps
  const latest = lastMoment(steps.filter(({ move }) => move.seq > 1))
  const isMine = latest[0]?.move.seat === mySeat
  const isAtRest = !past && !isPlaying
  // Another seat's dice and cards must not stand beside the reader's own buttons.
  const moment = isAtRest && decision ? withoutOthersCards(isMine ? latest : [], mySeat) : latest
  const payments = isAtRest && mySeat !== null && !isMine ? paymentsSinceRoll(steps, mySeat) : []
  const myEarlier = payments.filter((step) => !moment.includes(step))
  const isOver = isAtRest && playback.status === 'idle' && game.status !== 'ACTIVE'
  const isRuined = !past && seats[mySeat ?? -1]?.eliminated && (playback.status === 'held' || isAtRest)

  // The pressed button has been removed, so move the focus here. Otherwise it would return to the top of the page.
  useEffect(() => {
    if (player.lastSeq !== null && document.activeElement === document.body)
      stage.current?.focus({ preventScroll: true })
  }, [player.lastSeq, decision?.id, playback.status])

  function title(): string {
    if (past) return `${t('Move', 'Ход')} ${past.seq}`
    if (isOver) return t('Game over', 'Игра окончена')
    if (isPlaying) return playback.isReplay ? t('Replay', 'Повтор') : t('Now playing', 'Идёт ход')
    return decision ? t('Your move', 'Ваш ход') : t('Waiting', 'Ожидание')
  }

  function controls(): ReactNode {
    if (past) {
      return (
        <button className="button primary" onClick={() => history.goTo(null)}>
          {t('Back to the present', 'Вернуться к игре')}
        </button>
      )
    }
    if (isPlaying) return <PlaybackControls />
    if (decision) return <Question key={decision.id} decision={decision} />
    return playback.status === 'idle' && <Waiting />
  }

  const isRed = isOver || (isAtRest && decision) || (isPlaying && isMine)
  return (
    <section
      ref={stage}
      className={isRed ? 'stage panel red' : 'stage panel'}
      aria-label={title()}
      tabIndex={-1}
    >
      <div className="band">
        <h2>{isPlaying && moment.length > 0 ? <Actor steps={moment} /> : title()}</h2>
        {!isPlaying && !isOver && !decision && moment.length > 0 && <Actor steps={moment} />}
        <MoveMark move={isOver ? undefined : moment[0]?.move} />
        {isPlaying && playback.isReplay && <span className="stamp">{title()}</span>}
        {isAtRest && decision && <Deadline decision={decision} />}
      </div>
      {isOver ? (
        <Ending />
      ) : (
        <>
          <div className="stage-moment" aria-live="polite">
            {isRuined ? (
              <Ruin />
            ) : (
              <>
                {moment.length === 0 && (!decision || decision.kind === 'turn') && <Emblem />}
                {isAtRest && decision?.kind === 'auction' ? (
                  <Lot decision={decision} />
                ) : (
                  <Roll steps={moment} />
                )}
                <Scroll label={t('What happened', 'Что произошло')}>
                  <Happenings steps={moment} actor={moment[0]?.move.seat ?? null} />
                  {myEarlier.length > 0 && (
                    <h3>{t('Your money since your roll', 'Ваши деньги с прошлого броска')}</h3>
                  )}
                  <Happenings steps={myEarlier.map((step) => ({ ...step, notes: [] }))} actor={mySeat} />
                </Scroll>
              </>
            )}
          </div>
          <div className="stage-controls">
            <MoveProblem />
            {controls()}
          </div>
        </>
      )}
    </section>
  )
}

function Actor({ steps }: { steps: Step[] }): ReactNode {
  const seat = steps[0]?.move.seat ?? null
  if (seat === useGameContext().game.mySeat && seat !== null) return t('You', 'Вы')
  return seat !== null && <SeatName seat={seat} plain />
}

/** The title's cover art, in whatever room the stage has to spare. */
function Emblem(): ReactNode {
  const { Art } = coverOf(useGameContext().staticData.title.id)
  return (
    <svg
      className="stage-emblem printed"
      viewBox="0 0 120 80"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <Art />
    </svg>
  )
}
