import { KeyRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { session, useSession } from '../api/session'
import { stored, useStored } from '../api/stored'
import { refetch, useQuery } from '../api/useQuery'
import { Lazy } from '../app/Lazy'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'

const SAFEGUARDS = graphql(`
  query Safeguards {
    profile {
      recoveryLinkCreatedAt
    }
    notifications {
      channels {
        status
      }
    }
  }
`)

/** The user who has taken or turned down the offer on this device. */
const answeredBy = stored<string | null>('keepSeatAnsweredBy', null)

export function endKeepSeatOffer(): void {
  answeredBy.set(session.get()?.user.id ?? null)
}

/** Offers a recovery link and notifications to a player who lacks either. The icon is for a game's header, where it moves nothing. */
export function KeepSeatOffer({ as }: { as: 'notice' | 'icon' }): ReactNode {
  const userId = useSession()?.user.id
  const isAnswered = useStored(answeredBy) === userId
  const { data } = useQuery(SAFEGUARDS, userId && !isAnswered ? {} : null, {
    dedupingInterval: 500,
    keepPreviousData: true,
  })
  const [dialog, setDialog] = useState<'open' | 'linkMade'>()
  const isNotified = data?.notifications.channels.some(({ status }) => status === 'ACTIVE')
  const isOffered = data && !isAnswered && !(data.profile.recoveryLinkCreatedAt && isNotified)
  const title = t('Keep your seat', 'Не потеряйте место')
  const opens = { 'aria-haspopup': 'dialog', onClick: () => setDialog('open') } as const

  function close(): void {
    if (dialog === 'linkMade') endKeepSeatOffer()
    else void refetch('Safeguards')
    setDialog(undefined)
  }

  return (
    <>
      {isOffered && as === 'icon' && (
        <button className="header-button" aria-label={title} title={title} {...opens}>
          <KeyRound className="keep-seat-key" />
        </button>
      )}
      {isOffered && as === 'notice' && (
        <section className="notice stack" aria-label={title}>
          <p>
            <b>{title}.</b>{' '}
            {t(
              'Save a link that lets you back in, and choose how to hear of your turn.',
              'Сохраните запасную ссылку для входа и выберите, как узнавать о своём ходе.',
            )}
          </p>
          <div className="row">
            <button className="button small" {...opens}>
              <KeyRound size={16} aria-hidden /> {t('Set it up', 'Настроить')}
            </button>
            <button className="link" onClick={endKeepSeatOffer}>
              {t('Not now', 'Не сейчас')}
            </button>
          </div>
        </section>
      )}
      {dialog && (
        <Dialog title={title} onClose={close}>
          <Lazy name="keep-seat" load={() => import('./KeepSeat')}>
            {({ KeepSeat }) => <KeepSeat onLinkMade={() => setDialog((now) => now && 'linkMade')} />}
          </Lazy>
        </Dialog>
      )}
    </>
  )
}
