import { type ReactNode, type SyntheticEvent, useState } from 'react'
import type { FigureInput, PrintedFigureFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { parseSum } from '../../language/parseSum'
import { TextField } from '../../ui/TextField'

interface Props {
  /** With their values in this game. */
  figures: PrintedFigureFragment[]
  /** `goOn` asks for the next cell or card. */
  onSave: (values: FigureInput[], goOn: boolean) => void
  hasNext: boolean
}

/** An empty field means the printed value. Null if the text is no number, or is out of bounds. */
function valueIn(text: string, { printed, min, max }: PrintedFigureFragment): number | null {
  const value = text.trim() === '' ? printed : parseSum(text)
  return value !== null && value >= min && value <= max ? value : null
}

/** The fields of one cell, card or sum. */
export function FigureSheet({ figures, onSave, hasNext }: Props): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({})
  const [wasRefused, setRefused] = useState(false)
  const fields = figures.map((figure) => {
    const text = typed[figure.key] ?? money(figure.value)
    return { figure, text, value: valueIn(text, figure) }
  })

  function save(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault()
    const values = fields.flatMap(({ figure: { key }, value }) => (value === null ? [] : [{ key, value }]))
    if (values.length === fields.length)
      return onSave(values, event.nativeEvent.submitter?.id === 'save-and-next')
    setRefused(true)
    event.currentTarget.querySelectorAll('input')[fields.findIndex(({ value }) => value === null)]?.focus()
  }

  function hintFor({ figure: { min, max, printed }, value }: (typeof fields)[number]): string | undefined {
    if (value === null)
      return wasRefused
        ? t(
            `A whole number from ${money(min)} to ${money(max)}.`,
            `Целое число от ${money(min)} до ${money(max)}.`,
          )
        : undefined
    return value === printed ? undefined : `${t('Printed:', 'Напечатано:')} ${money(printed)}`
  }

  return (
    <form className="stack" onSubmit={save}>
      <div className="figure-fields">
        {fields.map((field) => (
          <TextField
            key={field.figure.key}
            label={field.figure.name}
            hint={hintFor(field)}
            value={field.text}
            placeholder={money(field.figure.printed)}
            // A phone's number pad may have no minus.
            inputMode={field.figure.min < 0 ? 'text' : 'numeric'}
            autoComplete="off"
            aria-invalid={wasRefused && field.value === null}
            onFocus={({ target }) => target.select()}
            onChange={(text) => setTyped({ ...typed, [field.figure.key]: text })}
          />
        ))}
      </div>
      <div className="button-row">
        <button className="button primary">{t('Save', 'Сохранить')}</button>
        {hasNext && (
          <button id="save-and-next" className="button">
            {t('Save and next', 'И дальше')}
          </button>
        )}
        <button
          type="button"
          className="button"
          disabled={fields.every(({ figure, value }) => value === figure.printed)}
          onClick={() =>
            setTyped(Object.fromEntries(figures.map(({ key, printed }) => [key, money(printed)])))
          }
        >
          {t('As printed', 'Как было')}
        </button>
      </div>
    </form>
  )
}
