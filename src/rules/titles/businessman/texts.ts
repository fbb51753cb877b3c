import type { Glossary, Text } from '../../engine/text.js'
import { numerals } from '../../engine/wording.js'
import { branchGlossary } from '../../mechanics/buildings/branches.js'
import { moneyGlossary } from '../../mechanics/money.js'
import { editionFor, printedLadder } from './edition.js'
import { colourGlossary } from './market/colours.js'
import type { BusinessmanOptions } from './state.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  ...branchGlossary(printedLadder),
  ...colourGlossary,
  'currency.main': { ru: '#\u00a0₽', en: '#\u00a0₽' },
  'way.abroad': { ru: 'Уехать за рубеж', en: 'Go abroad' },
  'way.home': { ru: 'Вернуться на большой круг', en: 'Return to the big ring' },
  'way.motorway': { ru: 'Выехать на автомагистраль', en: 'Take the motorway' },
}

export function rules(options: BusinessmanOptions): Text {
  const { ru, en } = numerals(editionFor(options))
  return {
    ru: [
      `У каждого вначале ${ru.startingCash}\u00a0₽. Бросайте два кубика и идите по большому кругу; Старт платит ${ru.startPayment}\u00a0₽ за каждый проход. Свободный участок можно купить, торгов нет. На чужом вы платите за наём. Вся группа из трёх участков удваивает плату и позволяет строить: сначала по филиалу на каждом, потом предприятия.`,
      'У каждого есть акции четырёх цветов и семь закрытых карточек биржи. На биржу ведут клетки, карточки и бросок 3:3. Там вы покупаете и продаёте акции, а затем можете сыграть одну карточку и изменить курсы. За рост банк платит всем держателям, за падение платят они, и только сыгравший карточку получает компенсацию.',
      `Через Банк (${ru.bankCrossingFee}\u00a0₽) или Таможню (${ru.customsFee}\u00a0₽) можно уехать за рубеж, где продаются дорогие фирмы и Супермаркет. Таможня забирает половину всех ваших акций, начиная с самых дешёвых. Обратно ведут те же переходы и автомагистраль: съезд с неё стоит ${ru.crossroadsToll}\u00a0₽, и на ней случаются аварии.`,
      'В Отеле и за рубежом есть рулетка. Выберите вход, бросайте кубики и получайте или платите то, что выпало. По своей воле уйти можно только с сектора «Выход».',
      'Если не хватает денег, продавайте акции и постройки и закладывайте владения. Кто не может расплатиться, выбывает, а его долг гасит банк. Побеждает последний оставшийся, а в игре на время — самый богатый.',
    ].join('\n\n'),
    en: [
      `Everyone starts with ${en.startingCash}\u00a0₽. Roll two dice and go round the big ring; Start pays ${en.startPayment}\u00a0₽ each time you pass. You may buy a free plot, and there are no auctions. On a rival’s plot you pay rent. A whole group of three doubles the rent and lets you build: a branch on each plot first, then enterprises.`,
      'Everyone has shares of four colours and seven secret exchange cards. Cells, cards and a roll of 3:3 take you to the exchange. There you buy and sell shares, and may then play one card to move the prices. The bank pays every holder for a rise, and holders pay for a fall, except the card’s player, who is compensated.',
      `The Bank (${en.bankCrossingFee}\u00a0₽) and Customs (${en.customsFee}\u00a0₽) lead abroad, where costly firms and the Supermarket are for sale. Customs takes half of all your shares, the cheapest first. You come back the same ways or by the motorway, which costs ${en.crossroadsToll}\u00a0₽ and has its accidents.`,
      'There is roulette at the Hotel and abroad. Choose an Entry, roll, and receive or pay what comes up. You may choose to leave only on an Exit.',
      'When short of cash, sell shares and buildings and mortgage holdings. A player who still cannot pay is out, and the bank covers the debt. The last player left wins, or the richest in a timed game.',
    ].join('\n\n'),
  }
}
