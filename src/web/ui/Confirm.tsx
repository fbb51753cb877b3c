import { type ReactNode, useState } from 'react'
import { ActionForm } from './ActionForm'
import { Dialog } from './Dialog'

interface Props {
  action: string
  onConfirm: () => Promise<unknown>
  /** What will come of it, and any fields that it needs. */
  children: ReactNode
}

/** A button that asks before it acts. */
export function Confirm({ action, onConfirm, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {action}
      </button>
      {isOpen && (
        <Dialog title={action} onClose={() => setOpen(false)}>
          <ActionForm action={action} onSubmit={() => onConfirm().then(() => setOpen(false))}>
            {children}
          </ActionForm>
        </Dialog>
      )}
    </>
  )
}
