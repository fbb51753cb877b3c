/* What the helpers select. `types.ts` has the same fields. */

export const USER = 'id name isBot'

export const GAME = `id name title { id name } status seq circle invite mySeat awaitsMe
  seats { index name user { ${USER} } cash netWorth position eliminated place }
  decisions {
    id seat kind prompt deadline offer { from to give { items cash } take { items cash } }
    actions { kind target label amount { min max step unit } cell cashDelta needsOffer isDefault }
  }`

export const MOVE = 'seq at seat source events { type text }'

export const CHAT_MESSAGE = `id number author { ${USER} } text at`

/** The document of one mutation, which takes `$input` and gives its result under `result`. */
export function mutation(name: string, fields?: string): string {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`
  return `mutation ($input: ${type}!) { result: ${name}(input: $input) ${fields ? `{ ${fields} }` : ''} }`
}
