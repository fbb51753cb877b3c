import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { MoveList } from './MoveList'
import { Scroll } from './Scroll'
import type { History } from './useHistory'
import type { Log } from './useLog'

export function FullLog({ log, history }: { log: Log; history: History }): ReactNode {
  function choose(seq: number): void {
    history.goTo(seq === log.moves.at(-1)?.seq ? null : seq)
    scrollTo({ top: 0 })
  }

  return (
    <Scroll label={t('All moves', 'Все ходы')}>
      <Earlier log={log} />
      <MoveList moves={log.moves} onChoose={choose} />
    </Scroll>
  )
}

function Earlier({ log: { showEarlier } }: { log: Log }): ReactNode {
  return (
    showEarlier && (
      <button className="link" onClick={showEarlier}>
        {t('Earlier moves', 'Более ранние ходы')}
      </button>
    )
  )
}
