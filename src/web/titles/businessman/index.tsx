import {
  ArrowBigLeft,
  Banknote,
  BriefcaseBusiness,
  CarFront,
  CloudLightning,
  Coins,
  Cross,
  Gift,
  Hotel,
  Landmark,
  LifeBuoy,
  Luggage,
  Mail,
  OctagonAlert,
  Signpost,
  Sparkles,
} from 'lucide-react'
import { graphql } from '../../generated'
import type { BusinessmanStateFieldsFragment } from '../../generated/graphql'
import { branches, missing, roubles } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { board } from './board'
import { Crossing } from './Crossing'
import { Exchange } from './Exchange'
import { limits } from './Limits'
import { RouletteQuestion, RouletteScene } from './Roulette'
import { ShareBoard } from './ShareBoard'
import { Broker, ColourChoice, Debt } from './ShareQuestions'

graphql(`
  fragment BusinessmanStateFields on BusinessmanState {
    deeds {
      ...Deed
    }
    stock {
      piece
      count
    }
    market {
      colour
      price
      points
      inBank
    }
    forecasts {
      card
      target
      prices
      payouts
    }
    wheel {
      amount
      mark
    }
    roulette {
      sector
      spinsLeft
    }
    players {
      hand
      turnsToMiss
      shares {
        yellow
        red
        turquoise
        white
      }
    }
  }
`)

export const theme: Theme = {
  ...branches(1),
  money: roubles,
  centre: { x: 5.15, y: 3.15, width: 2.7, height: 2.7 },
  board,
  icons: {
    start: ArrowBigLeft,
    income: Coins,
    notice: Mail,
    surprise: Sparkles,
    exchange: Landmark,
    gift: Gift,
    broker: BriefcaseBusiness,
    fine: OctagonAlert,
    bank: Banknote,
    hotel: Hotel,
    customs: Luggage,
    roulette: LifeBuoy,
    motorway: CarFront,
    motorwayPrize: Gift,
    accident: Cross,
    misfortune: CloudLightning,
    crossroads: Signpost,
  },
  questions: {
    exchange: Exchange,
    broker: Broker,
    freeShares: ColourChoice,
    forcedShares: ColourChoice,
    priceRise: ColourChoice,
    debt: Debt,
    crossing: Crossing,
    crossroads: Crossing,
    hotel: RouletteQuestion,
    roulette: RouletteQuestion,
    rouletteExit: RouletteQuestion,
  },
  scenes: { RouletteSectorReachedEvent: RouletteScene },
  limits,
}

export function read(state: BusinessmanStateFieldsFragment): StateDisplay {
  return {
    deeds: state.deeds,
    marks: (seat) => [missing(state.players[seat]?.turnsToMiss)],
    panel: <ShareBoard state={state} />,
  }
}
