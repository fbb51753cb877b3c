import { graphql } from '../generated'

graphql(`
  fragment Cell on Cell {
    index
    kind
    name
    note
    group
    colour
    price
    amount
    buildingPrice
    rents
    place {
      x
      y
      width
      height
    }
  }
`)

graphql(`
  fragment Deed on Deed {
    cell
    owner
    level
    mortgaged
  }
`)

graphql(`
  fragment Seat on Seat {
    index
    name
    cash
    netWorth
    position
    eliminated
    place
    holdings {
      key
      label
      cell
      count
      level
      mortgaged
      value
    }
  }
`)

graphql(`
  fragment Action on LegalAction {
    kind
    target
    label
    cell
    cashDelta
    cashflowDelta
    isDefault
    needsOffer
    warning
    amount {
      min
      max
      step
    }
  }
`)

graphql(`
  fragment Decision on Decision {
    id
    seat
    kind
    prompt
    details {
      key
      label
      text
      amount
    }
    cell
    sum
    deadline
    clockStoppedUntil
    card {
      kind
      text
    }
    offer {
      give {
        items
      }
      take {
        items
      }
    }
    actions {
      ...Action
    }
  }
`)

graphql(`
  fragment Errand on Errand {
    build
    mortgage
    redeem
    warning
    offer {
      to
      give {
        items
        cash
      }
      take {
        items
        cash
      }
    }
  }
`)

graphql(`
  fragment Deal on Deal {
    id
    status
    awaitsMe
    counterTo
    note
    reasonText
    createdAt
    expiresAt
    giveValue
    takeValue
    offer {
      from
      to
      give {
        items
        cash
      }
      take {
        items
        cash
      }
    }
  }
`)

graphql(`
  fragment StaticData on Game {
    name
    figureCount
    figures {
      ...ChangedFigure
    }
    title {
      id
      name
    }
    rules
    options {
      ...TitleOptions
      circle
      circles
    }
    board {
      ...Cell
    }
    decks {
      key
      name
      cards {
        key
        text
        count
      }
    }
    clock {
      ...Pace
    }
  }
`)

graphql(`
  fragment LiveGame on Game {
    id
    status
    seq
    circle
    ending
    mySeat
    seatCount
    bots
    botLevel
    invite
    pausedUntil
    rematchId
    leagueId
    organiserId
    rated
    unratedReasonText
    seenSeq
    takeBackSeq
    invitees {
      id
      name
      isBot
    }
    fairness {
      commitment
      salts
      seed
    }
    seats {
      ...Seat
      user {
        id
        isBot
      }
      isBot
      standIn
      handedOver
      awayUntil
      pauseDays
      bankSeconds
    }
    state {
      ...TitleState
    }
    decisions {
      ...Decision
    }
    myOrders {
      preset
      maxTurns
      turnsLeft
      stopBeforeRoll
      queue {
        ...Errand
      }
      lapsed {
        text
      }
    }
    tradable {
      seat
      item
      label
      cell
    }
    deals(first: 100) {
      nodes {
        ...Deal
      }
    }
    chat(last: 10, peek: true) {
      nodes {
        number
        author {
          id
        }
      }
    }
  }
`)

/** The title, the board and the cards, which never change during a game. */
export const STATIC_DATA = graphql(`
  query GamePrint($id: ID!) {
    game(id: $id) {
      ...StaticData
    }
  }
`)

export const GAME = graphql(`
  query GameNow($id: ID!) {
    game(id: $id) {
      ...LiveGame
    }
  }
`)

export const CHANGES = graphql(`
  subscription GameChanges($id: ID!) {
    gameChanged(gameId: $id) {
      ...LiveGame
    }
  }
`)
