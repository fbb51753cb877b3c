import { type ReactNode, type SyntheticEvent, useEffect, useEffectEvent, useRef } from 'react'
import { t } from '../language/language'
import { closeOnBack } from './dialogHistory'

interface Props {
  title: string
  onClose: () => void
  children: ReactNode
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const opener = document.activeElement
    dialog.current?.showModal()
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true })
    }
  }, [])

  const close = useEffectEvent(onClose)
  useEffect(() => closeOnBack(() => close()), [])

  // If the focused button has been removed, keep the focus here. Otherwise the keyboard would lose its place.
  useEffect(() => {
    if (document.activeElement === document.body) dialog.current?.focus({ preventScroll: true })
  })

  // React also tells a dialog of the closing of one inside it.
  const onOwnClose = ({ target }: SyntheticEvent): void => {
    if (target === dialog.current) onClose()
  }

  return (
    <dialog
      tabIndex={-1}
      ref={dialog}
      className="panel"
      aria-label={title}
      closedby="any"
      onClose={onOwnClose}
    >
      <div className="band">
        <h2>{title}</h2>
        <button type="button" className="close" aria-label={t('Close', 'Закрыть')} onClick={onClose}>
          ×
        </button>
      </div>
      <div className="panel-body stack">{children}</div>
    </dialog>
  )
}
