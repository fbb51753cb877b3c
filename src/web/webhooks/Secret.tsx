import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Copyable } from '../ui/Copyable'

export function Secret({ value }: { value: string | undefined }): ReactNode {
  return (
    value && (
      <Copyable label={t('Its secret, shown only once', 'Секрет: он виден только сейчас')} value={value} />
    )
  )
}
