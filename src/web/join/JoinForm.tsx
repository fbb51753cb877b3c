import { type ReactNode, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { register } from '../api/register'
import { useSession } from '../api/session'
import { useTask } from '../api/useTask'
import { t } from '../language/language'
import { Form } from '../ui/fields'
import { NameField } from './NameField'

interface Props {
  /** The code that lets a new visitor register, where registration is by invitation. */
  invite?: string
  /** The words on its button. */
  action?: string
  /** Takes the seat, once the visitor has an account. */
  onJoin: () => Promise<unknown>
}

/** Takes a seat. A new visitor types only a name, which creates their account. */
export function JoinForm({ invite, action, onJoin }: Props): ReactNode {
  const signedIn = useSession()
  const [here] = useLocation()
  const task = useTask()
  const [name, setName] = useState('')

  async function join(): Promise<void> {
    if (!signedIn) await register({ name, invite })
    await onJoin()
  }

  return (
    <Form task={task} onSubmit={join}>
      {!signedIn && <NameField value={name} onChange={setName} autoFocus />}
      <div className="row">
        <button className="button primary">{action ?? t('Take a seat', 'Сесть за стол')}</button>
        {signedIn ? (
          <span>
            {t('as', 'под именем')} <b>{signedIn.user.name}</b>
          </span>
        ) : (
          <Link href={`/sign-in?next=${here}`} state={location.hash}>
            {t('I have an account', 'У меня есть аккаунт')}
          </Link>
        )}
      </div>
    </Form>
  )
}
