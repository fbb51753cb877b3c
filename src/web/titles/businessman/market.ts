import type { BusinessmanColour, BusinessmanStateFieldsFragment } from '../../generated/graphql'

export type Market = Pick<BusinessmanStateFieldsFragment, 'market' | 'players'>
/** As an action's target and a card's id spell it. */
export type Colour = Lowercase<BusinessmanColour>

export interface Quote {
  colour: Colour
  price: number
  held: number
}

/** Each colour's price, with how many shares a seat holds. */
export function quotesFor({ market, players }: Market, seat: number): Quote[] {
  return market.map(({ colour: name, price }) => {
    const colour = name.toLowerCase() as Colour
    return { colour, price, held: players[seat]?.shares[colour] ?? 0 }
  })
}

/** What shares are worth, at their own prices or at others, given in colour order. */
export function worthOf(quotes: Quote[], prices: number[] = []): number {
  return quotes.reduce((sum, { price, held }, index) => sum + held * (prices[index] ?? price), 0)
}

/** What is printed large on a card, from its id, such as `small.red-minus-4`. */
export function faceOf(card: string): { colour: string; sign: string } {
  const [colour = '', kind = '', points = ''] = card.slice(card.indexOf('.') + 1).split('-')
  const signs: Record<string, string> = { double: '×2', halve: '÷2', plus: `+${points}`, minus: `−${points}` }
  return { colour, sign: signs[kind] ?? '' }
}
