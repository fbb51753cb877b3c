import { graphql } from '../../generated'

// What the playback needs of each event, to move tokens, money and deeds without asking for every position.
graphql(`
  fragment PlayedEvent on Event {
    __typename
    ... on TurnStartedEvent {
      seat
    }
    ... on EliminatedEvent {
      seat
    }
    ... on ResignedEvent {
      seat
    }
    ... on RuinedEvent {
      seat
      text
    }
    ... on DebtOpenedEvent {
      seat
      text
    }
    ... on RolledEvent {
      seat
      dice
    }
    ... on MovedEvent {
      seat
      from
      to
    }
    ... on CardDrawnEvent {
      seat
      deck
      card
    }
    ... on CardTurnedUpEvent {
      seat
      deck
      card
    }
    ... on PaidEvent {
      payer: from
      payee: to
      amount
      currency
      label
      text
    }
    ... on BoughtEvent {
      seat
      cell
    }
    ... on PatentWonEvent {
      seat
      cell
    }
    ... on WhimSatisfiedEvent {
      seat
      cell
    }
    ... on DeedPassedEvent {
      cell
      to
    }
    ... on DeedReturnedEvent {
      cell
    }
    ... on MortgagedEvent {
      cell
    }
    ... on RedeemedEvent {
      cell
    }
    ... on BuiltEvent {
      cell
      level
    }
    ... on BuildingSoldEvent {
      cell
      level
    }
    ... on BuildingWonEvent {
      cell
      level
    }
    ... on BranchDestroyedEvent {
      cell
      level
    }
    ... on BranchesDisplacedEvent {
      cell
      level
    }
    ... on RocketDestroyedEvent {
      cell
      level
    }
    ... on DeedRestoredEvent {
      seat
      cell
      level
      mortgaged
    }
  }
`)
