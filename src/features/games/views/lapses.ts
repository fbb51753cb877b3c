import type { Errand, Lapse } from '../../../rules/bots/orders.js'
import { restoreObjection } from '../../../rules/engine/objection.js'
import type { Phrase, Say, Text } from '../../../rules/engine/text.js'

/** Says what was not done, and why. */
export function lapseText(lapse: Lapse): Phrase {
  return (say) => joined(notDone(lapse.errand, say), why(lapse, say, OFFERS_WERE_CLOSED))
}

/** Says what cannot be done as things stand, and why. */
export function warningText(lapse: Lapse): Phrase {
  return (say) => joined(cannotBeDone(lapse.errand, say), why(lapse, say, OFFERS_ARE_CLOSED))
}

function notDone(errand: Errand, say: Say): Text {
  if (errand.kind === 'offer') return { ru: 'Сделка не предложена.', en: 'The trade was not offered.' }
  const cell = say.cell(errand.cell)
  return {
    build: { ru: `На клетке ${cell} ничего не построено.`, en: `Nothing was built on ${cell}.` },
    mortgage: { ru: `Заложить клетку ${cell} не удалось.`, en: `${cell} could not be mortgaged.` },
    redeem: { ru: `Выкупить клетку ${cell} не удалось.`, en: `${cell} could not be redeemed.` },
  }[errand.kind]
}

function cannotBeDone(errand: Errand, say: Say): Text {
  if (errand.kind === 'offer')
    return { ru: 'Сейчас эту сделку не предложить.', en: 'As things stand, this trade cannot be offered.' }
  const cell = say.cell(errand.cell)
  const { ru, en } = {
    build: { ru: `на клетке ${cell} ничего не построить`, en: `nothing can be built on ${cell}` },
    mortgage: { ru: `клетку ${cell} не заложить`, en: `${cell} cannot be mortgaged` },
    redeem: { ru: `клетку ${cell} не выкупить`, en: `${cell} cannot be redeemed` },
  }[errand.kind]
  return { ru: `Сейчас ${ru}.`, en: `As things stand, ${en}.` }
}

const OFFERS_WERE_CLOSED = {
  ru: 'В этот ход вы не могли предлагать сделок.',
  en: 'You could make no offer in that turn.',
}

const OFFERS_ARE_CLOSED = {
  ru: 'Вам нечем торговать, или предложений на один ход слишком много.',
  en: 'There is nothing to trade, or there are too many offers for one turn.',
}

/* For lapses stored by 1.0.0, which have no objection. */

const OFFER_OUTDATED = {
  ru: 'Её условия уже нельзя было выполнить.',
  en: 'Its terms could no longer be met.',
}

const BUILDING_NEEDS = {
  ru: 'Нужны вся группа без залогов, место по правилам застройки, деньги и постройка в банке.',
  en: 'That takes the whole group unmortgaged, room under the building rules, the cash, and a piece in the bank.',
}

function why({ errand, reason, objection }: Lapse, say: Say, offersClosed: Text): Text {
  if (reason === 'cannotOffer') return offersClosed
  const restored = objection && restoreObjection(objection)
  return restored?.text(say) ?? (errand.kind === 'offer' ? OFFER_OUTDATED : BUILDING_NEEDS)
}

function joined(first: Text, second: Text): Text {
  return { ru: `${first.ru} ${second.ru}`, en: `${first.en} ${second.en}` }
}
