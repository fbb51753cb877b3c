import { type ReactNode, useState } from 'react'
import { type Query, useQuery } from '../../api/useQuery'
import { BoardPreview } from '../../game/board/BoardPreview'
import { graphql } from '../../generated'
import type {
  FigureInput,
  PrintedFigureFragment,
  PrintedFiguresQuery,
  TitleCardFragment,
} from '../../generated/graphql'
import { t } from '../../language/language'
import { Dialog } from '../../ui/Dialog'
import { Loaded } from '../../ui/Loaded'
import { Problem } from '../../ui/Problem'
import { Tabs } from '../../ui/Tabs'
import { chosenOptions, figuresInput, type GameSettingsProps, optionsInput } from '../settings'
import { changesTo } from '../useFigures'
import { FigureSheet } from './FigureSheet'
import { PartList } from './PartList'
import { type Box, cardParts, cellParts, isChanged, sumParts } from './parts'
import './figures.css'

const BOX = graphql(`
  query BoxPreview($title: TitleId!, $options: OptionsInput, $figures: [FigureInput!]) {
    title(id: $title) {
      board(options: $options, figures: $figures) {
        ...Cell
      }
      decks(options: $options, figures: $figures) {
        key
        name
        cards {
          key
          text
        }
      }
    }
  }
`)

export interface FigureEditorProps extends GameSettingsProps {
  title: TitleCardFragment
  query: Query<PrintedFiguresQuery>
  onClose: () => void
}

/** A title's board, cards and sums, in which one taps whatever differs from one's own copy. */
export function FigureEditor({ query, onClose, ...props }: FigureEditorProps): ReactNode {
  const { settings } = props
  const variables = { title: settings.title, options: optionsInput(settings) }
  const changed = useQuery(
    BOX,
    { ...variables, figures: figuresInput(settings) },
    { keepPreviousData: true, revalidateOnFocus: false },
  )
  // Figures that cannot be played together have no board, and the printed one is needed to put them right.
  const fallback = useQuery(BOX, changed.error && !changed.data ? variables : null)
  const box = changed.data ?? fallback.data
  const data = box && query.data && { box: box.title, printed: query.data.title.figures }

  return (
    <Dialog title={t('Figures', 'Числа')} onClose={onClose}>
      <Loaded query={{ data, error: query.error ?? fallback.error }}>
        {(loaded) => <Parts {...props} {...loaded} />}
      </Loaded>
      <div className="row apart figure-editor-footer">
        {data && <Problem error={changed.error} />}
        <span role="status">
          {t('Changed figures', 'Изменённые числа')}: {settings.figures.length}
        </span>
        <button className="button primary" onClick={onClose}>
          {t('Done', 'Готово')}
        </button>
      </div>
    </Dialog>
  )
}

interface PartsProps extends GameSettingsProps {
  title: TitleCardFragment
  box: Box
  printed: PrintedFigureFragment[]
}

function Parts({ title, box, printed, settings, change }: PartsProps): ReactNode {
  const [openId, open] = useState<string | null>(null)
  const values = new Map(settings.figures.map(({ key, value }) => [key, value]))
  const figures = printed.map((figure) => ({ ...figure, value: values.get(figure.key) ?? figure.printed }))
  const cells = cellParts(box, figures)
  const decks = box.decks.map((deck) => ({ ...deck, parts: cardParts(deck, figures) }))
  const sums = sumParts(figures)

  const group =
    [cells, decks.flatMap(({ parts }) => parts), sums].find((parts) =>
      parts.some(({ id }) => id === openId),
    ) ?? []
  const [current, ...later] = group.slice(group.findIndex(({ id }) => id === openId))
  const next = later.find((part) => part.figures.length > 0)

  function save(changes: FigureInput[], goOn: boolean): void {
    change({ figures: changesTo(printed, [...settings.figures, ...changes]) })
    open(goOn && next ? next.id : null)
  }

  const board = (
    <>
      <BoardPreview
        title={title}
        board={box.board}
        options={chosenOptions(settings)}
        edited={cells.flatMap((part, index) => (isChanged(part) ? [index] : []))}
        onCell={(index) => open(cells[index]?.id ?? null)}
      />
      <small>
        {t('Tap a cell that differs from your copy.', 'Нажмите на клетку, которая у вас другая.')}
      </small>
    </>
  )
  const cards = decks.map(({ key, name, parts }) => (
    <details key={key}>
      <summary>{name}</summary>
      <PartList parts={parts} onOpen={open} />
    </details>
  ))

  return (
    <div className="figure-editor">
      <Tabs
        label={t('What to change', 'Что изменить')}
        tabs={[
          { id: 'board', name: t('Board', 'Поле'), content: board },
          { id: 'cards', name: t('Cards', 'Карточки'), content: cards },
          {
            id: 'sums',
            name: t('Cash and more', 'Капитал и прочее'),
            content: <PartList parts={sums} onOpen={open} />,
          },
        ]}
      />
      {current && (
        <Dialog title={current.heading} onClose={() => open(null)}>
          {current.text && <p>{current.text}</p>}
          {current.figures.length > 0 ? (
            <FigureSheet
              key={current.id}
              figures={current.figures}
              hasNext={next !== undefined}
              onSave={save}
            />
          ) : (
            <p className="faint">
              {t('This cell has no figures of its own.', 'У этой клетки нет своих чисел.')}
            </p>
          )}
        </Dialog>
      )}
    </div>
  )
}
