import { graphql } from '../generated'
import type { TitleId, TitleStateFragment } from '../generated/graphql'
import * as business from './business'
import * as businessman from './businessman'
import * as cosmos from './cosmos'
import * as empire from './empire'
import type { Look, Reading } from './look'
import * as manager from './manager'
import * as ratRace from './rat-race'

graphql(`
  fragment TitleState on GameState {
    __typename
    activeSeat
    order
    round
    ...ManagerTable
    ...CosmosTable
    ...BusinessTable
    ...BusinessmanTable
    ...EmpireTable
    ...RatRaceTable
  }
`)

export const LOOKS: Record<TitleId, Look> = {
  MANAGER: manager.look,
  COSMOS: cosmos.look,
  BUSINESS: business.look,
  BUSINESSMAN: businessman.look,
  EMPIRE: empire.look,
  RAT_RACE: ratRace.look,
}

export function readState(state: TitleStateFragment): Reading {
  switch (state.__typename) {
    case 'ManagerState':
      return manager.read(state)
    case 'CosmosState':
      return cosmos.read(state)
    case 'BusinessState':
      return business.read(state)
    case 'BusinessmanState':
      return businessman.read(state)
    case 'EmpireState':
      return empire.read(state)
    case 'RatRaceState':
      return ratRace.read(state)
  }
}
