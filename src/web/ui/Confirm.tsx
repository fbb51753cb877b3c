import type { ReactNode } from 'react'
import { ActionForm } from './ActionForm'
import { DialogButton } from './DialogButton'

interface Props {
  action: string
  variant?: 'small' | 'usual'
  onConfirm: () => Promise<unknown>
  /** What will come of it, and any fields that it needs. */
  children: ReactNode
}

/** A button that asks before it acts. */
export function Confirm({ action, variant, onConfirm, children }: Props): ReactNode {
  return (
    <DialogButton title={action} variant={variant}>
      {(close) => (
        <ActionForm action={action} onSubmit={() => onConfirm().then(close)}>
          {children}
        </ActionForm>
      )}
    </DialogButton>
  )
}
