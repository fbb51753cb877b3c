import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { request } from '../api/request'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Field, Form } from '../ui/fields'

const FIND = graphql(`
  query FindPlayer($name: String!) {
    user(name: $name) {
      id
    }
  }
`)

export function FindPlayer(): ReactNode {
  const task = useTask()
  const [name, setName] = useState('')
  const [, navigate] = useLocation()

  async function find(): Promise<void> {
    const { user } = await request(FIND, { name })
    if (user) navigate(`/users/${user.id}`)
  }

  return (
    <Form task={task} onSubmit={find}>
      <div className="inline-form">
        <Field label={t('Find a player by name', 'Найти игрока по имени')}>
          <input required maxLength={100} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <button className="button">{t('Find', 'Найти')}</button>
      </div>
    </Form>
  )
}
