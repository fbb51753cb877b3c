import { setTimeout as sleep } from 'node:timers/promises'
import { type Client, finished, Table } from '../../support/client.js'
import { setOrders } from '../../support/by-post.js'

/* How the baseline's games are played. The dice are real, so a game that goes wrong is simply begun again. */

export async function until(condition: () => unknown) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1_200) throw new Error(`Gave up waiting for ${condition}`)
    await sleep(50)
  }
}

export async function seat([host, ...guests]: Client[], terms) {
  const game = await host.create({ seats: guests.length + 1 + (terms.bots ?? 0), circle: 'ROUND', ...terms })
  for (const [each, guest] of guests.entries()) await guest.join(game, `salt-${each}`)
  return new Table(game.id, [host, ...guests])
}

/** People buy what they can, until the given condition holds or the game ends. */
export async function playByHand(table: Table, wait: (seconds: number) => void, done, request = 'buy') {
  for (;;) {
    const game = await untilPeopleAreDue(table, wait)
    if (game.status !== 'ACTIVE' || (await done(game))) return game
    wait(7)
    await table.step(request)
  }
}

/** A worker may still be making the bots' moves, and a bot may be waiting for the answer to its offer. */
async function untilPeopleAreDue(table: Table, wait: (seconds: number) => void) {
  let game
  await until(async () => {
    game = await table.read()
    if (game.decisions.every(({ seat }) => seat < table.players.length)) return true
    wait(1)
    await answerOffer(table, 'refuse')
  })
  return game
}

export async function playOut(table: Table) {
  for (const player of table.players) {
    const { status, seats, mySeat } = await player.game(table.id)
    if (status === 'ACTIVE' && !seats[mySeat].eliminated)
      await setOrders(player, table, { preset: 'AUTOPILOT', stopBeforeRoll: false })
  }
  await until(async () => finished(await table.read()))
}

/** Offers the other person something for next to nothing, if whoever is due has anything to offer. */
export async function offer(table: Table) {
  const { player, seat, id } = await table.due()
  const { decisions, seats } = await player.game(
    table.id,
    'seats { cash eliminated } decisions { id actions { kind tradable { seat item } } }',
  )
  const to = seat === 0 ? 1 : 0
  const action = decisions.find((each) => each.id === id).actions.find(({ tradable }) => tradable?.length)
  const item = action?.tradable.find((each) => each.seat === seat)?.item
  if (!item || seats[to].eliminated || seats[to].cash < 1) return false
  const terms = { to, give: { items: [item] }, take: { cash: 1 } }
  await player.play(table.id, id, { kind: action.kind, offer: terms })
  return true
}

export async function answerOffer(table: Table, answer: 'accept' | 'refuse') {
  for (const player of table.players) {
    const { decisions } = await player.game(table.id)
    const asked = decisions.find(({ actions }) => actions.some(({ kind }) => kind === answer))
    if (asked) return player.play(table.id, asked.id, { kind: answer })
  }
}
