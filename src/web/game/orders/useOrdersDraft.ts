import { useState } from 'react'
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

export const hasTurns = ({ preset }: Editable): boolean => preset === 'ASSIST' || preset === 'LIMITS'

/** Unsaved edits, laid over the saved orders. Those may change meanwhile: by play, on a deed or on another device. */
export function useOrdersDraft(saved: Editable, send: SavedLimits['save']): Draft {
  const [draft, setDraft] = useState<{ base: Editable; edited: Editable }>()
  const shown = draft ? merge(draft.base, draft.edited, saved) : saved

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
      setDraft((now) => (now === draft ? undefined : now))
    },
  }
}
