import type { ReactNode } from 'react'
import useSWRImmutable from 'swr/immutable'
import { t } from '../language/language'
import { isOutdated } from './release'

interface Props<Module> {
  /** Tells this module from all others. */
  name: string
  load: () => Promise<Module>
  children: (module: Module) => ReactNode
}

/** Loads a part of the client when it is first shown. React's `lazy` would hold it back for 300 ms. */
export function Lazy<Module>({ name, load, children }: Props<Module>): ReactNode {
  const { data, error } = useSWRImmutable<{ module: Module }, unknown>(['code', name], async () => {
    try {
      return { module: await load() }
    } catch (failure) {
      // A new release has taken this one's files away.
      if (await isOutdated()) location.reload()
      throw failure
    }
  })
  if (data) return children(data.module)
  return (
    <div className="page">
      {error ? (
        <p className="notice red" role="alert">
          {t('This page could not be loaded.', 'Не удалось загрузить страницу.')}{' '}
          <button className="link" onClick={() => location.reload()}>
            {t('Try again', 'Повторить')}
          </button>
        </p>
      ) : (
        <p className="loading" role="status">
          {t('Loading…', 'Загрузка…')}
        </p>
      )}
    </div>
  )
}
