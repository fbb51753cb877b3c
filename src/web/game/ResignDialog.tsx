import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { Form } from '../ui/fields'
import { useGameContext } from './context'

const RESIGN = graphql(`
  mutation Resign($gameId: ID!) {
    resign(input: { gameId: $gameId }) {
      id
    }
  }
`)

export function ResignDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game, connection } = useGameContext()
  const task = useTask()
  return (
    <Dialog title={t('Resign?', 'Сдаться?')} onClose={onClose}>
      <Form
        task={task}
        onSubmit={() => request(RESIGN, { gameId: game.id }).then(connection.refresh).then(onClose)}
      >
        <p>
          {t(
            'You leave the game as if ruined. This cannot be undone.',
            'Вы выйдете из игры как банкрот. Отменить это нельзя.',
          )}
        </p>
        <small>
          {t(
            'To let someone else play on instead, choose “Hand over my seat” in the menu.',
            'Чтобы за вас доиграл другой человек, выберите «Передать своё место» в меню.',
          )}
        </small>
        <div className="row">
          <button className="button primary">{t('Yes, resign', 'Да, сдаться')}</button>
          <button type="button" className="button" onClick={onClose}>
            {t('Keep playing', 'Играть дальше')}
          </button>
        </div>
      </Form>
    </Dialog>
  )
}
