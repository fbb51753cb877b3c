import type { CardId } from '../../../engine/state.js'
import type { Phrase } from '../../../engine/text.js'
import type { Face } from '../../../mechanics/cards/decks.js'
import type { DeckList } from '../../../mechanics/figures.js'

export const OK_DEPUTY: CardId = 'deputies.ok'

const ok: Phrase = () => ({
  ru: 'ОК. Депутат помнит, кто его настоящий избиратель.',
  en: 'OK. This deputy remembers who his real constituent is.',
})

const useless: Phrase = () => ({
  ru: 'Депутат взял деньги и перестал брать трубку.',
  en: 'This deputy took the money and stopped taking calls.',
})

export const deputies: DeckList<Face> = {
  id: 'deputies',
  name: { ru: 'Продажные депутаты', en: 'Corrupt Deputies' },
  faces: [
    [{ name: 'ok', kind: 'deputy', text: ok }, 37],
    [{ name: 'useless', kind: 'deputy', text: useless }, 38],
  ],
}
