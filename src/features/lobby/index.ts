import type { Feature } from '../../operations/feature.js'
import * as create from './create.js'
import * as invitations from './invitations.js'
import * as join from './join.js'
import * as lists from './lists.js'
import * as rematch from './rematch.js'
import * as waiting from './open-games.js'
import { lobbyJob } from './jobs.js'

export const lobby: Feature = {
  operations: { Lists: [lists], Lobby: [create, join, invitations, waiting, rematch] },
  tags: { Lists: 'Games to join, to watch and to move in.', Lobby: 'What is done before a game starts.' },
  jobs: [lobbyJob],
}
