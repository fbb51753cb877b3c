import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import type { Client } from '../../support/client.js'
import { feedPage, wholeFeed } from '../../support/feed.js'
import type { SimulatedPlayers } from './simulated-players.js'
import { EVENTS, factIn } from './webhooks.js'

/** A program reads this person's feed from its cursor, through whichever process answers. */
export function keepFollowing(simulated: SimulatedPlayers, person: Client) {
  const follower = { person, entries: [] }
  simulated.followers.push(follower)
  simulated.keep(async () => {
    const window = { first: 100, after: follower.entries.at(-1)?.cursor }
    const { nodes } = await simulated.retry(person, (reader) => feedPage(reader, window))
    follower.entries.push(...nodes)
    await sleep(500)
  })
}

/** The feeds hold each fact that the webhooks were told, once, and a follower has read just that. Gives their size. */
export async function checkFeeds({ listeners, followers }: SimulatedPlayers, told: string[], url: string) {
  const feeds = new Map<Client, { type: string; body: string }[]>()
  for (const person of listeners) feeds.set(person, await wholeFeed(person.at(url)))

  const counts = new Map(told.map((fact) => [fact, 0]))
  for (const [{ user }, entries] of feeds) {
    const facts = entries.filter(({ type }) => EVENTS.includes(type)).map(({ body }) => factIn(body, user.id))
    for (const fact of facts) counts.set(fact, (counts.get(fact) ?? 0) + 1)
  }
  expect(
    [...counts].filter(([, count]) => count !== 1),
    'facts that are not in a feed once',
  ).toEqual([])

  for (const { person, entries } of followers) {
    expect(entries.length, 'entries read during the run').toBeGreaterThan(0)
    expect(feeds.get(person).slice(0, entries.length), 'a feed as it was followed').toEqual(entries)
  }
  return counts.size
}
