import { stored } from '../../api/stored'
import type { TitleId } from '../../generated/graphql'

export const hintsOn = stored('hints', true)

/** The keys of the topics that this device has explained, by title. */
export const explained = stored<Partial<Record<TitleId, string[]>>>('explained', {})

export function remember(title: TitleId, key: string): void {
  const all = explained.get()
  explained.set({ ...all, [title]: [...new Set([...(all[title] ?? []), key])] })
}
