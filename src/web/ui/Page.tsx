import { type ReactNode, useEffect } from 'react'
import { showTitle } from '../app/tab'
import { t } from '../language/language'

export function useDocumentTitle(title: string): void {
  const full = `${title} · ${t('Makler', 'Маклер')}`
  useEffect(() => showTitle(full), [full])
}

interface Props {
  title: string
  narrow?: boolean
  children: ReactNode
}

export function Page({ title, narrow, children }: Props): ReactNode {
  useDocumentTitle(title)
  return (
    <main className={narrow ? 'page narrow stack' : 'page stack'}>
      <h1>{title}</h1>
      {children}
    </main>
  )
}
