import { Bell } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { useSession } from '../api/session'
import { stored } from '../api/stored'
import { t } from '../language/language'
import { TaskButton } from '../ui/TaskButton'
import { pushObstacle, switchPushOn } from './push'
import { useNotifications } from './useNotifications'
import './push-offer.css'

/** The user who has had the offer on this device. */
const offeredTo = stored<string | null>('pushOfferedTo', null)

/** Offers push, once, to a user who has no channel. It lies over the screen's lower edge, and so moves nothing. */
export function PushOffer(): ReactNode {
  const userId = useSession()?.user.id
  const [isOpen, setOpen] = useState(() => offeredTo.get() !== userId && !pushObstacle())
  return isOpen && userId && <Offer userId={userId} onClose={() => setOpen(false)} />
}

function Offer({ userId, onClose }: { userId: string; onClose: () => void }): ReactNode {
  const channels = useNotifications().data?.notifications.channels
  const isShown = channels?.every(({ status }) => status === 'UNCONFIRMED' || status === 'DISABLED')
  useEffect(() => {
    if (isShown) offeredTo.set(userId)
  }, [isShown, userId])
  if (!isShown) return null
  return (
    <div className="notice push-offer" role="status">
      <Bell size={20} />
      <span>{t('Shall we tell you of your turn?', 'Сообщать о вашем ходе?')}</span>
      <TaskButton onClick={() => switchPushOn().then(onClose)}>{t('Yes', 'Да')}</TaskButton>
      <button className="button small" onClick={onClose}>
        {t('No', 'Нет')}
      </button>
    </div>
  )
}
