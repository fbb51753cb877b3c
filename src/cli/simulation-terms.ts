import { type Command, InvalidArgumentError } from 'commander'
import { applyFigures, type FigureChange, IllegalFigures, listChanges } from '../rules/engine/house-rules.js'
import type { Length } from '../rules/engine/state.js'
import type { Title, TitlePreset } from '../rules/engine/title.js'

/** The flags of `simulate` that say what is played. */
export interface TermFlags {
  players: number
  circles?: number
  option?: Record<string, unknown>
  preset?: string
  figure?: FigureChange[]
}

export function gameOption(text: string, earlier: TermFlags['option']): TermFlags['option'] {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? []
  if (name === undefined) throw new InvalidArgumentError('It must look like edition=odessa.')
  return { ...earlier, [name]: value === 'true' || value === 'false' ? value === 'true' : value }
}

export function figureChange(text: string, earlier: FigureChange[] = []): FigureChange[] {
  const [, key, value] = /^([^=]+)=(-?\d+)$/.exec(text) ?? []
  if (key === undefined)
    throw new InvalidArgumentError('It must be a key and a whole number, like startingCash=50000.')
  return [...earlier, { key, value: Number(value) }]
}

export function optionsOf(title: Title, flags: TermFlags, command: Command): Length {
  const { players, circles, option, figure = [] } = flags
  const { min, max } = title.seats
  if (players < min || players > max) command.error(`error: --players must be from ${min} to ${max}`)
  const preset = flags.preset === undefined ? undefined : presetNamed(title, flags.preset, command)
  const { data, error } = title.options.safeParse({
    ...preset?.options,
    ...(circles && { circles }),
    ...option,
  })
  if (!data)
    command.error(
      `error: ${error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; ')}`,
    )

  const kept = listChanges(preset?.figures).filter(({ key }) => !figure.some((each) => each.key === key))
  try {
    return applyFigures(title, data, [...kept, ...figure])
  } catch (fault) {
    if (fault instanceof IllegalFigures) command.error(`error: ${fault.message}`)
    throw fault
  }
}

function presetNamed({ presets = [], name }: Title, id: string, command: Command): TitlePreset {
  const known = presets.length > 0 ? `has ${presets.map((each) => each.id).join(', ')}` : 'has none'
  return (
    presets.find((each) => each.id === id.toLowerCase()) ??
    command.error(`error: there is no preset ${id}: ${name.en} ${known}`)
  )
}
