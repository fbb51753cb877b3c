import type { GraphQLSchema } from 'graphql'
import type { Title } from '../../rules/engine/title.js'
import { addAdmin } from './admin/admin.js'
import { newBuilder } from './builder.js'
import { addEventTypes } from './derive/events.js'
import { addLimitTypes } from './derive/limits.js'
import { Registry } from './derive/registry.js'
import { addTitlesOwnTypes } from './derive/titles.js'
import { addPageInfo } from './paging.js'
import { addAbsence } from './types/absence.js'
import { addAccounts } from './types/accounts.js'
import { addChat } from './types/chat.js'
import { addClocks } from './types/clocks.js'
import { addComponents } from './types/components.js'
import { addDecisions } from './types/decisions.js'
import { addEnums } from './types/enums.js'
import { addGameLists } from './types/game-lists.js'
import { addGames } from './types/games.js'
import { addHistory } from './types/history.js'
import { addInvitation } from './types/invitation.js'
import { addLobby } from './types/lobby.js'
import { addNotifications } from './types/notifications.js'
import { addOrders } from './types/orders.js'
import { addPlay } from './types/play.js'
import { addRatings } from './types/ratings.js'
import { addScalars } from './types/scalars.js'
import { addSubscriptions } from './types/subscriptions.js'
import { addTable } from './types/table.js'
import { addTitles } from './types/titles.js'
import { addWaiting } from './types/waiting.js'
import { addWebhooks } from './types/webhooks.js'

/** The types under `types/` are the same for all titles; those under `derive/` come from their declarations. */
export function buildSchema(titles: readonly Title[]): GraphQLSchema {
  const builder = newBuilder()
  builder.queryType({ description: 'All that can be read.' })
  builder.mutationType({ description: 'All that can be done. A refused request changes nothing.' })
  addScalars(builder)
  const enums = addEnums(builder)

  const registry = new Registry(builder)
  const options = addTitlesOwnTypes(builder, registry, titles)
  addEventTypes(builder, registry, titles)

  addAccounts(builder)
  addTitles(builder, enums, options)
  addComponents(builder)
  addLobby(builder, enums, options)
  addInvitation(builder, enums)
  addGames(builder, enums)
  addTable(builder)
  addDecisions(builder)
  addPlay(builder)
  addOrders(builder, enums, addLimitTypes(builder, registry, titles))
  addClocks(builder)
  addAbsence(builder)
  addPageInfo(builder)
  addHistory(builder, enums)
  addGameLists(builder, enums)
  addWaiting(builder)
  addChat(builder)
  addRatings(builder, enums)
  addSubscriptions(builder)
  addWebhooks(builder)
  addAdmin(builder, enums)
  addNotifications(builder)
  return builder.toSchema()
}
