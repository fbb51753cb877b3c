import { type ReactNode, useEffect, useState } from 'react'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

const PAUSE_MS = 250

/** Reports what is typed once the typing pauses. */
export function Search({ onSearch }: { onSearch: (text: string | null) => void }): ReactNode {
  const [text, setText] = useState('')
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim() || null), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text, onSearch])

  return (
    <TextField
      label={t('Name or id', 'Имя или id')}
      type="search"
      maxLength={100}
      value={text}
      onChange={setText}
    />
  )
}
