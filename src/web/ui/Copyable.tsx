import { type ReactNode, useRef, useState } from 'react'
import { t } from '../language/language'
import { Field } from './fields'

/** A link or a secret to pass on. */
export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState<string>()

  // On plain HTTP there is no clipboard, and the text is left selected.
  async function copy(): Promise<void> {
    input.current?.select()
    if (!isSecureContext) return
    await navigator.clipboard.writeText(value)
    setCopied(value)
  }

  return (
    <div className="inline-form">
      <Field label={label}>
        <input ref={input} readOnly value={value} onFocus={({ target }) => target.select()} />
      </Field>
      <button type="button" className="button" onClick={() => void copy()}>
        {copied === value ? t('Copied', 'Скопировано') : t('Copy', 'Копировать')}
      </button>
    </div>
  )
}
