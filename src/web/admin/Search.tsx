import { type ReactNode, useEffect, useState } from 'react'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

const PAUSE_MS = 250

interface Props {
  initial?: string
  onSearch: (text: string | null) => void
}

/** Reports what is typed once the typing pauses. */
export function Search({ initial = '', onSearch }: Props): ReactNode {
  const [text, setText] = useState(initial)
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
