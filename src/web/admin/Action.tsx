import { type ReactNode, use, useState } from 'react'
import { type Operation, request } from '../api/request'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { TextField } from '../ui/TextField'
import { OperatorContext } from './operator'

interface Props<Result, Input> {
  name: string
  mutation: Operation<Result, { input: Input }>
  input: NoInfer<Input>
  onDone: (result: Result) => unknown
  children: ReactNode
}

/** Something that an operator does: it is confirmed first, with a reason for the audit log. */
export function Action<Result, Input>({
  name,
  mutation,
  input,
  onDone,
  children,
}: Props<Result, Input>): ReactNode {
  const { token } = use(OperatorContext)
  const [reason, setReason] = useState('')

  async function act(): Promise<void> {
    await onDone(await request(mutation, { input: { ...input, reason: reason.trim() || null } }, token))
    setReason('')
  }

  return (
    <Confirm action={name} onConfirm={act}>
      {children}
      <TextField
        label={t('Reason, for the audit log', 'Причина, для журнала')}
        maxLength={500}
        value={reason}
        onChange={setReason}
      />
    </Confirm>
  )
}
