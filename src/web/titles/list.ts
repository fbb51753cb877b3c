import { graphql } from '../generated'
import type { TitleId } from '../generated/graphql'

// The client's one list of titles: a new title adds its fragment here. Its modules are found by its folder's name.
graphql(`
  fragment TitleState on GameState {
    __typename
    activeSeat
    order
    round
    ...ManagerStateFields
    ...CosmosStateFields
    ...BusinessStateFields
    ...BusinessmanStateFields
    ...EmpireStateFields
    ...RatRaceStateFields
  }
`)

// The options that change how a board is drawn.
graphql(`
  fragment TitleOptions on GameOptions {
    ... on EmpireOptions {
      innerCircle
    }
  }
`)

// Every option, for the new-game form to copy from a preset or an earlier game.
graphql(`
  fragment AllOptions on GameOptions {
    circle
    circles
    ... on ManagerOptions {
      edition
      auction
    }
    ... on CosmosOptions {
      passStartPays
      loan
      insuranceEnds
      auction
      auctionOpening
    }
    ... on BusinessOptions {
      lapBonus
      auction
    }
    ... on BusinessmanOptions {
      bankArrow
      customsShares
      shareLimit
    }
    ... on EmpireOptions {
      innerCircle
      auction
    }
    ... on RatRaceOptions {
      victory
    }
  }
`)

// The events that titles draw on the stage.
graphql(`
  fragment TitleEvent on Event {
    __typename
    ... on CasinoSectorHitEvent {
      sector
    }
    ... on RouletteSectorReachedEvent {
      sector
      spinsLeft
    }
  }
`)

/** The title that a form selects at first. */
export const DEFAULT_TITLE: TitleId = 'MANAGER'

/** Picks a title's module out of an `import.meta.glob` over the titles' folders. */
export function moduleOf<Module>(modules: Record<string, Module>, title: TitleId): Module {
  const folder = `./${title.toLowerCase().replaceAll('_', '-')}/`
  const module = Object.entries(modules).find(([path]) => path.startsWith(folder))?.[1]
  if (!module) throw new Error(`The client has no module for ${title}.`)
  return module
}
