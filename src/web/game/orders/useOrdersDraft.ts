import { useSession } from '../../api/session'
import { stored, useStored } from '../../api/stored'
import { useGameContext } from '../context'
import { isSame, merge } from './merge'
import type { SavedLimits } from './useLimits'
import type { Orders } from './useSetOrders'

export interface Editable extends Pick<Orders, 'preset' | 'maxTurns' | 'stopBeforeRoll'> {
  limits: object
}

interface Draft {
  shown: Editable
  isUnsaved: boolean
  edit: (changes: Partial<Editable>) => void
  discard: () => void
  save: () => Promise<void>
}

interface Edits {
  base: Editable
  edited: Editable
}

/** By user and game. The tab and the menu's dialog share them, so closing either loses nothing. */
const drafts = stored<Record<string, Edits>>('ordersDrafts', {})

export const hasTurns = ({ preset }: Editable): boolean => preset === 'ASSIST' || preset === 'LIMITS'

/** Unsaved edits, laid over the saved orders. Those may change meanwhile: by play, on a deed or on another device. */
export function useOrdersDraft(saved: Editable, send: SavedLimits['save']): Draft {
  const key = `${useSession()?.user.id ?? ''} ${useGameContext().game.id}`
  const draft = useStored(drafts)[key]
  const shown = draft ? merge(draft.base, draft.edited, saved) : saved

  function setDraft(edits: Edits | undefined): void {
    const others = Object.entries(drafts.get()).filter(([each]) => each !== key)
    drafts.set({ ...Object.fromEntries(others), ...(edits && { [key]: edits }) })
  }

  // A field that the preset hides keeps its edit, in case it is shown again, but is not saved.
  const changed = <Name extends keyof Editable>(name: Name, isShown = true): Editable[Name] | undefined =>
    isShown && !isSame(shown[name], saved[name]) ? shown[name] : undefined
  const limits = changed('limits', shown.preset === 'LIMITS')
  const orders = {
    preset: changed('preset'),
    maxTurns: changed('maxTurns', hasTurns(shown)),
    stopBeforeRoll: changed('stopBeforeRoll', hasTurns(shown)),
  }

  return {
    shown,
    isUnsaved: [limits, ...Object.values(orders)].some((each) => each !== undefined),
    edit: (changes) => setDraft({ base: saved, edited: { ...shown, ...changes } }),
    discard: () => setDraft(undefined),
    async save() {
      await send(orders, limits && ((latest) => merge(saved.limits, limits, latest)))
      if (drafts.get()[key] === draft) setDraft(undefined)
    },
  }
}
