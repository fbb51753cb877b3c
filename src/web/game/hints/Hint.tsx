import { Lightbulb } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useStored } from '../../api/stored'
import type { CellFragment, DecisionFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { nextTopic, type Topic } from './hints'
import { explained, hintsOn, remember } from './memory'
import { useTitleHints } from './useTitleHints'
import './hints.css'

interface Props {
  /** The cell on which the reader's token has just landed. */
  cell: CellFragment | undefined
  decision: DecisionFragment | undefined
}

/** Explains each kind of cell and decision the first time that it comes up on this device. */
export function Hint(props: Props): ReactNode {
  const isOn = useStored(hintsOn)
  const region = useRef<HTMLDivElement>(null)
  // The pressed button goes with its hint, and the keyboard would lose its place.
  const keepFocus = (): void => region.current?.focus({ preventScroll: true })
  return (
    <div ref={region} className="hints" tabIndex={-1} aria-live="polite">
      {isOn && <CurrentHint {...props} onClose={keepFocus} />}
    </div>
  )
}

/** A hint stays, whatever happens in the game, until the reader closes it or makes a move. */
function CurrentHint({ cell, decision, onClose }: Props & { onClose: () => void }): ReactNode {
  const { staticData, theme, player, openRules } = useGameContext()
  const title = staticData.title.id
  const hints = useTitleHints(title)
  const known = useStored(explained)[title] ?? []
  const [shown, setShown] = useState<Topic & { seq: number | null }>()
  // After a move the token stands on its old cell until the playback takes it on, and that cell is no news.
  const [left, setLeft] = useState<CellFragment>()
  if (left && left.index !== cell?.index) setLeft(undefined)

  const isRead = shown !== undefined && shown.seq !== player.lastSeq
  useEffect(() => {
    if (isRead) remember(title, shown.key)
  }, [isRead, title, shown])

  if (shown && known.includes(shown.key)) {
    setShown(undefined)
    if (isRead) setLeft(cell)
  }
  // While a move is on its way, the cell and the decision may be those that it leaves behind.
  const next = !shown && !player.busy && hints && nextTopic(hints, known, left ? undefined : cell, decision)
  if (next) setShown({ ...next, seq: player.lastSeq })
  if (!shown) return null

  const [paragraph, en, ru] = shown.text
  const close = (change: () => void) => (): void => {
    onClose()
    change()
  }
  return (
    <div className="notice hint" role="note" aria-label={t('Hint', 'Подсказка')}>
      <Lightbulb size={18} />
      <p>
        {shown.cell && <strong>{shown.cell.name.replace(/[^!]$/, '$&.')} </strong>}
        {t(en, ru).replace('{amount}', () => theme.money(Math.abs(shown.cell?.amount ?? 0)))}
      </p>
      <div className="row">
        <button className="button small" onClick={close(() => remember(title, shown.key))}>
          {t('Got it', 'Понятно')}
        </button>
        <button className="link" onClick={() => openRules(paragraph)}>
          {t('In the rules', 'В правилах')}
        </button>
        <button className="link" onClick={close(() => hintsOn.set(false))}>
          {t('No more hints', 'Без подсказок')}
        </button>
      </div>
    </div>
  )
}
