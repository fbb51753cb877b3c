import type { Feature } from '../../operations/feature.js'
import * as create from './create.js'
import * as invitations from './invitations.js'
import { lobbyJob } from './jobs.js'
import * as join from './join.js'
import * as lists from './lists.js'
import * as namedTables from './named-tables.js'
import * as notices from './notices.js'
import * as openGames from './open-games.js'
import * as rematch from './rematch.js'

export const lobby: Feature = {
  operations: { Lists: [lists], Lobby: [create, namedTables, join, invitations, openGames, rematch] },
  tags: { Lists: 'Games to join, to watch and to move in.', Lobby: 'What is done before a game starts.' },
  notices: [notices],
  jobs: [lobbyJob],
  acceptsInvite: async ({ prisma }, invite) =>
    (await prisma.game.count({ where: { invite, status: 'OPEN' } })) > 0,
}
