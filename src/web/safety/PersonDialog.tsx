import type { ReactNode } from 'react'
import { useSession } from '../api/session'
import { Lazy } from '../app/Lazy'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import type { Encounter } from './ReportButton'
import './safety.css'

/** `PersonActions`, kept out of the game page's first load. */
export function LazyPersonActions(encounter: Encounter): ReactNode {
  return (
    <Lazy name="person-actions" load={() => import('./PersonActions')}>
      {({ PersonActions }) => <PersonActions {...encounter} />}
    </Lazy>
  )
}

/** Render it outside the list that opens it, since a block or a removal takes the person's row away. */
export function PersonDialog({
  onClose,
  children,
  ...encounter
}: Encounter & { onClose: () => void; children?: ReactNode }): ReactNode {
  return (
    <Dialog title={encounter.user.name} onClose={onClose}>
      {children}
      <LazyPersonActions {...encounter} />
    </Dialog>
  )
}

/** Stands beside another person's name, and opens their `PersonDialog`. */
export function PersonButton({
  user,
  onClick,
}: Pick<Encounter, 'user'> & { onClick: () => void }): ReactNode {
  const me = useSession()?.user.id
  if (me === undefined || me === user.id) return null
  return (
    <button
      type="button"
      className="person-button"
      aria-haspopup="dialog"
      aria-label={`${t('Actions', 'Действия')}: ${user.name}`}
      onClick={onClick}
    >
      ⋯
    </button>
  )
}
