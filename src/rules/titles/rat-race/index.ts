import { lotDrawn } from '../../engine/core-events.js'
import { playerAt } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { serviceDeclined } from '../../mechanics/asking.js'
import { discardEvents } from '../../mechanics/cards/discards.js'
import { ruined } from '../../mechanics/debt/debt.js'
import { missedTurnEvents, playOrMissTurn } from '../../mechanics/missed-turns.js'
import { paid } from '../../mechanics/money.js'
import { trackEvents } from '../../mechanics/track.js'
import { briefings } from './briefings/index.js'
import { editionFor } from './edition.js'
import { assetEvents } from './events/assets.js'
import { cardEvents } from './events/cards.js'
import { careerEvents } from './events/career.js'
import { familyEvents } from './events/family.js'
import { expert } from './expert/index.js'
import { holdings } from './holdings.js'
import { leaveGame } from './lives.js'
import { payments } from './payments.js'
import { presets } from './presets.js'
import { setUp } from './set-up.js'
import { netWorth } from './sheet.js'
import { initialState, options, type RatRaceState, type RatRaceStep } from './state.js'
import { story } from './story.js'
import { strategy } from './strategy/index.js'
import { orders } from './strategy/orders.js'
import { glossary, rules } from './texts.js'
import { steps } from './turn.js'
import { view } from './view.js'
import { type RatRaceView, viewSchema } from './view-schema.js'

export const ratRace: Title<RatRaceState, RatRaceStep, RatRaceView> = {
  id: 'rat-race',
  name: { ru: 'Крысиные бега II', en: 'Rat Race II' },
  rules,
  rulesVersion: 2,
  seats: { min: 2, max: 6 },
  roundCap: 700,
  options,
  components: editionFor,
  presets,
  glossary,
  payments,
  story,

  events: [
    paid,
    serviceDeclined,
    lotDrawn,
    ruined,
    ...trackEvents,
    ...missedTurnEvents,
    ...discardEvents,
    ...careerEvents,
    ...familyEvents,
    ...assetEvents,
    ...cardEvents,
  ],
  steps,
  briefings,
  initialState,
  setUp,
  beginTurn: playOrMissTurn,
  resign: leaveGame,
  netWorth,
  holdings,

  viewSchema,
  view,
  hiddenHand: (state, seat) => playerAt(state, seat).deputies,
  strategy,
  expert,
  orders,
}
