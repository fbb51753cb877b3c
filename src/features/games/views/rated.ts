import { flag, text } from '../../../operations/fields.js'
import type { Language } from '../../../rules/engine/text.js'
import type { UnratedReason } from '../rated.js'

export const UNRATED_REASONS: Record<UnratedReason, Record<Language, string>> = {
  HOST_CHOICE: { en: 'It was opened as a friendly game.', ru: 'Партия создана как товарищеская.' },
  BOTS: { en: 'A seat belongs to a bot.', ru: 'За столом есть бот.' },
  PEOPLE_AND_BOTS: {
    en: 'People and bot accounts are rated apart, and it has both.',
    ru: 'За столом и люди, и боты, а рейтинги у них раздельные.',
  },
  FIGURES_CHANGED: { en: 'House rules change its figures.', ru: 'В партии свои правила: числа изменены.' },
  SEAT_HANDED_OVER: {
    en: 'A seat has passed to another person.',
    ru: 'Место за столом перешло к другому человеку.',
  },
  ABANDONED: { en: 'It ended without a ranking.', ru: 'Партия закончилась без результата.' },
  TOO_SHORT: { en: 'It ended before round 3.', ru: 'Партия закончилась раньше третьего раунда.' },
  NO_MOVE_BY_HAND: {
    en: 'One of its players never made a move by hand.',
    ru: 'Один из игроков не сделал ни одного хода сам.',
  },
  LOPSIDED_TRADE: {
    en: "A trade gave away over half of a player's worth for under a quarter of its value.",
    ru: 'В сделке игрок отдал больше половины капитала, а получил меньше четверти отданного.',
  },
  ANNULLED: { en: 'An admin has annulled it.', ru: 'Партию аннулировал администратор.' },
}

const codes = Object.keys(UNRATED_REASONS).map((reason) => `\`${reason}\``)

export const ratedFields = {
  rated: flag(
    'Whether it counts towards ratings, as things stand. Once it is over, only an annulment changes this.',
  ),
  unratedReason: text(`Why not: ${codes.join(', ')}. Expect new ones.`).nullable(),
  unratedReasonText: text("The same in the reader's language.").nullable(),
}
