import type { Game } from '../../../infra/database/generated/client.js'
import { object, type Shown } from '../../../operations/fields.js'
import { gameSummaryShape } from '../../games/views/game.js'
import { titleId, withTitleId } from '../../games/views/title.js'

export const gameLabel = object('GameLabel', 'Enough of a game to name it and to link to it.', {
  ...gameSummaryShape.pick({ id: true, name: true }).shape,
  title: titleId,
})

export const GAME_LABEL = { id: true, name: true, title: true } as const

export function labelOf({ id, name, title }: Pick<Game, keyof typeof GAME_LABEL>): Shown<typeof gameLabel> {
  return withTitleId({ id, name, title })
}
