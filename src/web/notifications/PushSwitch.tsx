import type { ReactNode } from 'react'
import useSWR from 'swr'
import { t } from '../language/language'
import { TaskButton } from '../ui/TaskButton'
import { isSubscribed, pushObstacle, switchPushOn } from './push'

interface Props {
  /** Whether the server has a device from this sign-in. The browser may have ended its subscription since. */
  isKnown: boolean
  onChange: () => Promise<unknown>
}

/** Switches push on for this browser, or says why it cannot be. Renders nothing once it is on. */
export function PushSwitch({ isKnown, onChange }: Props): ReactNode {
  const obstacle = pushObstacle()
  const { data: hasSubscription = true, mutate } = useSWR(!obstacle && 'push subscription', isSubscribed)
  if (obstacle) return <small>{obstacle}</small>
  if (isKnown && hasSubscription) return null
  return (
    <TaskButton
      variant="usual"
      onClick={() => switchPushOn().then(() => Promise.all([mutate(), onChange()]))}
    >
      {t('Notify me on this device', 'Уведомлять на этом устройстве')}
    </TaskButton>
  )
}
