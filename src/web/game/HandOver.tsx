import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Copyable } from '../ui/Copyable'
import { Dialog } from '../ui/Dialog'
import { TaskButton } from '../ui/TaskButton'
import { useGameContext } from './context'
import { isInPlay } from './isInPlay'

const OFFER_SEAT = graphql(`
  mutation OfferSeat($gameId: ID!, $seat: Int!) {
    offerSeat(input: { gameId: $gameId, seat: $seat }) {
      code
      expiresAt
    }
  }
`)

/** Offers the reader's own seat, or one that a stand-in plays, to someone outside the game. */
export function HandOver({ seat }: { seat: number }): ReactNode {
  const { game } = useGameContext()
  const [isOpen, setOpen] = useState(false)
  const isMine = seat === game.mySeat
  if (game.mySeat === null || !isInPlay(game, seat) || !(isMine || game.seats[seat]?.standIn)) return null
  const title = isMine
    ? t('Hand over my seat', 'Передать своё место')
    : t('Find a replacement', 'Найти замену')
  return (
    <>
      <button type="button" className="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <SeatLink seat={seat} />
        </Dialog>
      )}
    </>
  )
}

function SeatLink({ seat }: { seat: number }): ReactNode {
  const { id: gameId, mySeat, seats } = useGameContext().game
  const [link, setLink] = useState<{ code: string; expiresAt: string }>()
  const name = seats[seat]?.name ?? ''
  return (
    <>
      <p>
        {seat === mySeat
          ? t(
              'Send a link to someone who is not in this game. You play on until they take the seat, with all that you own. Then you leave the game for good.',
              'Отправьте ссылку тому, кто не участвует в этой игре. Пока он не займёт место, играете вы. Затем всё ваше имущество перейдёт к нему, а вы покинете игру насовсем.',
            )
          : t(
              `A bot stands in for ${name}. Send a link to someone who is not in this game, and they can take the seat. The link stops working if ${name} comes back first.`,
              `${name} не ходит, и на этом месте играет бот. Отправьте ссылку тому, кто не участвует в игре: он сможет занять место. Если ${name} вернётся раньше, ссылка перестанет действовать.`,
            )}
      </p>
      <p>
        {t(
          'Everyone will be told, and the game will be unrated.',
          'Об этом узнают все, а игра станет нерейтинговой.',
        )}
      </p>
      {link ? (
        <>
          <Copyable
            label={t('Link to the seat', 'Ссылка на место')}
            value={`${location.origin}/take-seat#${link.code}`}
          />
          <small role="status">
            {t(
              `It works once, until ${dateTime(link.expiresAt)}. Making another link cancels this one.`,
              `Она сработает один раз, до ${dateTime(link.expiresAt)}. Новая ссылка отменит эту.`,
            )}
          </small>
        </>
      ) : (
        <TaskButton
          variant="primary"
          onClick={async () => setLink((await request(OFFER_SEAT, { gameId, seat })).offerSeat)}
        >
          {t('Make the link', 'Создать ссылку')}
        </TaskButton>
      )}
    </>
  )
}
