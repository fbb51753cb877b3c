import type {
  AllOptionsFragment,
  ChangedFigureFragment,
  BotLevel,
  CircleKind,
  CreateGameInput,
  FigureInput,
  OptionsInput,
  TitleId,
  Visibility,
} from '../generated/graphql'
import { DEFAULT_TITLE } from '../titles/list'
import { optionsField, variantsOf } from '../titles/variants'

export const HOUR = 3_600

/** The values of the new-game form. */
export interface GameSettings {
  name: string
  title: TitleId
  /** Which choice of each of the title's options is taken; the first, unless it is named here. */
  variants: Record<string, number>
  figures: ChangedFigureFragment[]
  seats: number
  bots: number
  botLevel: BotLevel
  visibility: Visibility
  fixedOrder: boolean
  rated: boolean
  circle: CircleKind | 'NONE'
  circles: number | null
  clock: 'decision' | 'bank'
  decisionSeconds: number
  bankSeconds: number
  incrementSeconds: number
  /** Set only while the bank is as it was copied from an earlier game. */
  capSeconds: number | null
  vacations: boolean
}

export interface GameSettingsProps {
  settings: GameSettings
  change: (changes: Partial<GameSettings>) => void
}

export const DEFAULT_SETTINGS: GameSettings = {
  name: '',
  title: DEFAULT_TITLE,
  variants: {},
  figures: [],
  seats: 3,
  bots: 0,
  botLevel: 'STANDARD',
  visibility: 'PRIVATE',
  fixedOrder: false,
  rated: true,
  circle: 'ROUND',
  circles: 20,
  clock: 'decision',
  decisionSeconds: 48 * HOUR,
  bankSeconds: 72 * HOUR,
  incrementSeconds: 12 * HOUR,
  capSeconds: null,
  vacations: true,
}

/** The most seconds that a time bank can hold. */
export function capOf({ bankSeconds, incrementSeconds, capSeconds }: GameSettings): number {
  return capSeconds ?? bankSeconds + 4 * incrementSeconds
}

/** The values of the title's own options, by name. */
export function chosenOptions({
  title,
  variants,
}: GameSettings): Record<string, string | boolean | undefined> {
  return Object.fromEntries(
    Object.entries(variantsOf(title)).map(([name, { choices }]) => [name, choices[variants[name] ?? 0]?.[0]]),
  )
}

/** The choices of the form that give these options. */
export function variantsFor(title: TitleId, options: AllOptionsFragment): GameSettings['variants'] {
  const values = new Map<string, unknown>(Object.entries(options))
  return Object.fromEntries(
    Object.entries(variantsOf(title)).map(([name, { choices }]) => [
      name,
      Math.max(
        0,
        choices.findIndex(([value]) => value === values.get(name)),
      ),
    ]),
  )
}

export function optionsInput(settings: GameSettings): OptionsInput {
  return { [optionsField(settings.title)]: chosenOptions(settings) }
}

export function figuresInput({ figures }: GameSettings): FigureInput[] {
  return figures.map(({ key, value }) => ({ key, value }))
}

export function inputOf(settings: GameSettings): CreateGameInput {
  const {
    name,
    title,
    seats,
    bots,
    visibility,
    circle,
    circles,
    decisionSeconds,
    incrementSeconds,
    vacations,
  } = settings
  const bank = { initialSeconds: settings.bankSeconds, incrementSeconds, capSeconds: capOf(settings) }
  return {
    name,
    title,
    seats,
    bots,
    visibility,
    ...(settings.fixedOrder && { fixedOrder: true }),
    botLevel: settings.botLevel,
    rated: settings.rated,
    ...(circle !== 'NONE' && { circle, circles }),
    clock: settings.clock === 'bank' ? { bank, vacations } : { decisionSeconds, vacations },
    ...optionsInput(settings),
    figures: figuresInput(settings),
  }
}
