import { type ReactNode, useState } from 'react'
import { Dialog } from './Dialog'

interface Props {
  /** Of the button and of its dialog. */
  title: string
  variant?: 'small' | 'usual'
  children: (close: () => void) => ReactNode
}

export function DialogButton({ title, variant = 'small', children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const close = (): void => setOpen(false)
  return (
    <>
      <button
        type="button"
        className={`button ${variant}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {title}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  )
}
