import type { CircleKind, CreateGameInput, TitleId, Visibility } from '../generated/graphql'
import { DEFAULT_TITLE } from '../titles/list'
import { optionsField, variantsOf } from '../titles/variants'

export const HOUR = 3_600

/** The values of the new-game form. */
export interface GameSettings {
  title: TitleId
  /** Which choice of each of the title's options is taken; the first, unless it is named here. */
  variants: Record<string, number>
  seats: number
  bots: number
  visibility: Visibility
  circle: CircleKind | 'NONE'
  circles: number | null
  clock: 'decision' | 'bank'
  decisionSeconds: number
  bankSeconds: number
  incrementSeconds: number
  vacations: boolean
}

export interface GameSettingsProps {
  settings: GameSettings
  change: (changes: Partial<GameSettings>) => void
}

export const DEFAULT_SETTINGS: GameSettings = {
  title: DEFAULT_TITLE,
  variants: {},
  seats: 3,
  bots: 0,
  visibility: 'PRIVATE',
  circle: 'ROUND',
  circles: 20,
  clock: 'decision',
  decisionSeconds: 48 * HOUR,
  bankSeconds: 72 * HOUR,
  incrementSeconds: 12 * HOUR,
  vacations: true,
}

/** The most seconds that a time bank can hold. */
export function capOf({ bankSeconds, incrementSeconds }: GameSettings): number {
  return bankSeconds + 4 * incrementSeconds
}

export function inputOf(settings: GameSettings): CreateGameInput {
  const { title, seats, bots, visibility, circle, circles, decisionSeconds, incrementSeconds, vacations } =
    settings
  const chosen = Object.entries(variantsOf(title)).map(
    ([name, { choices }]) => [name, choices[settings.variants[name] ?? 0]?.[0]] as const,
  )
  const bank = { initialSeconds: settings.bankSeconds, incrementSeconds, capSeconds: capOf(settings) }
  return {
    title,
    seats,
    bots,
    visibility,
    ...(circle !== 'NONE' && { circle, circles }),
    clock: settings.clock === 'bank' ? { bank, vacations } : { decisionSeconds, vacations },
    [optionsField(title)]: Object.fromEntries(chosen),
  }
}
