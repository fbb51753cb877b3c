import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { randomBot } from '../../src/rules/bots/random-bot.js'
import { Random } from '../../src/rules/bots/random.js'
import { fairDice } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'
import { rolledPath } from '../../src/rules/titles/empire/routes.js'
import { titleNamed, titles } from '../../src/rules/titles/index.js'
import { floorOf } from '../../src/web/game/board/floor.js'
import { distance, distanceTo } from '../../src/web/game/board/geometry.js'
import { LEGIBLE, lettersAt, stubsOn } from '../../src/web/game/board/lettering.js'
import { lightingOf, pipsLabel, rollsBetween } from '../../src/web/game/board/lighting.js'
import { routesOf } from '../../src/web/game/board/plan.js'
import { rolledRoute, walkedRoute } from '../../src/web/game/board/routes.js'
import { spotsOf, tokenRadiusAt } from '../../src/web/game/board/standing.js'
import { stubsOf } from '../../src/web/game/board/stubs.js'
import { routes as businessman } from '../../src/web/titles/businessman/routes.js'
import { EXITS, routes as empire } from '../../src/web/titles/empire/routes.js'
import { routes as ratRace } from '../../src/web/titles/rat-race/routes.js'

const SEED = '19'.repeat(32)
const ROUTES = { businessman, empire, 'rat-race': ratRace }
const EDITIONS = [...titles.map(({ id }) => [id, {}]), ['manager', { edition: 'odessa' }]]

function cellsOf(id: string, chosen = {}, language = 'en') {
  const title = titleNamed(id)
  const { cells } = title.components(title.options.parse(chosen))
  return cells.map((cell) => ({ ...cell, name: cell.name[language], price: cell.price ?? null }))
}

describe('short names', () => {
  const sizes = new Set(Array.from({ length: LEGIBLE }, (_, side) => lettersAt(side)))

  it.each(EDITIONS)('are all different in %s %j, in both languages and at every size', (id, chosen) => {
    for (const language of LANGUAGES) {
      for (const letters of sizes) {
        const stubs = [...stubsOn(cellsOf(id, chosen, language), letters).values()]
        expect(stubs.filter((stub, place) => stubs.indexOf(stub) !== place)).toEqual([])
        expect(stubs.filter((stub) => stub.length > letters + 3)).toEqual([])
      }
    }
  })

  it('keep the word that tells two names apart', () => {
    const stubs = stubsOf(['Tower of Death', 'Tower of Slaves', 'Metro', 'Metropole'], 7)
    expect([...stubs.values()]).toEqual(['Death', 'Slaves', 'Metro', 'Metrop.'])
  })
})

describe('routes', () => {
  it.each(['loop', 'through'])("are Empire's own from every cell, with innerCircle %s", (innerCircle) => {
    const options = { innerCircle: innerCircle.toUpperCase() }
    for (const { index: from } of cellsOf('empire').filter(({ kind }) => kind !== 'sector')) {
      for (let pips = 2; pips <= 24; pips++) {
        const path = rolledPath({ innerCircle }, from, pips)
        expect(rolledRoute(empire, options, from, pips)).toEqual(path)
        expect(walkedRoute(empire, options, { from, to: path.at(-1), pips })).toEqual(path)
      }
    }
  })

  it("lead out of Empire's subspace where the rules do", () => {
    const sectors = cellsOf('empire').filter(({ kind }) => kind === 'sector')
    expect(EXITS).toEqual(Object.fromEntries(sectors.map(({ index, exits }) => [index, exits])))
  })

  it.each(titles.map(({ id }) => id))('end where the rolls of a game of %s do', (id) => {
    const title = titleNamed(id)
    const routes = routesOf({ routes: ROUTES[id] }, cellsOf(id).length)
    const random = new Random(SEED)
    const { match } = Match.start(title, 4, title.options.parse({}), fairDice(SEED, []))
    const walks = []
    while (!match.over && match.position.seq < 800) {
      const [question] = match.questions
      const action = randomBot(new SeatObservation(match, question), random)
      const [first, second] = match.play(question.seat, action)
      if (action.kind !== 'roll' || first.type !== 'rolled' || second?.type !== 'moved') continue
      walks.push({ ...second, pips: first.dice.reduce((sum, face) => sum + face) })
    }

    expect(walks.length).toBeGreaterThan(20)
    const astray = walks.filter(({ from, to, pips }) =>
      (routes.lengths?.(from, pips) ?? [pips]).every(
        (steps) => rolledRoute(routes, {}, from, steps).at(-1) !== to,
      ),
    )
    expect(astray).toEqual([])
  })

  it("stay on each of Rat Race's rings, and fly between them", () => {
    expect(walkedRoute(ratRace, {}, { from: 76, to: 1, pips: 3 })).toEqual([77, 0, 1])
    expect(walkedRoute(ratRace, {}, { from: 150, to: 79, pips: 3 })).toEqual([151, 78, 79])
    expect(walkedRoute(ratRace, {}, { from: 76, to: 78, pips: null })).toEqual([78])
  })

  it('go a few steps either way for a card, and fly if it is further', () => {
    const byCard = (to: number) => walkedRoute(routesOf({}, 40), {}, { from: 1, to, pips: null })
    expect([byCard(38), byCard(3), byCard(20)]).toEqual([[0, 39, 38], [2, 3], [20]])
  })
})

describe('tokens', () => {
  it.each(['manager', 'cosmos', 'business'])(
    'keep off the names and off each other on a phone in %s',
    (id) => {
      const cells = cellsOf(id)
      const floor = floorOf(cells, {}, {}, false, null)
      const radius = tokenRadiusAt((369 * 100) / floor.bounds.width, 369)
      for (const { index: cell } of cells) {
        const spots = spotsOf(
          floor,
          [1.55, 1, 1].map((scale) => ({ cell, radius: radius * scale })),
        )
        for (const [turn, spot] of spots.entries()) {
          expect(floor.nameZones.filter((zone) => distanceTo(zone, spot) < spot.radius)).toEqual([])
          for (const other of spots.slice(0, turn))
            expect(distance(spot, other)).toBeGreaterThan(other.radius)
        }
      }
    },
  )
})

describe('lighting', () => {
  const action = (kind: string, cell: number | null = null) => ({ kind, cell, target: null })
  const lit = (kind: string, ...actions) =>
    lightingOf({ kind, cell: null, actions }, rollsBetween(2, 6), (steps) => steps % 4)

  it('marks where a roll leads, and not the deeds that could be mortgaged instead', () => {
    const { reach, choices } = lit('turn', action('roll'), action('mortgage', 5))
    expect(Object.fromEntries(reach)).toEqual({ 0: [4], 1: [5], 2: [2, 6], 3: [3] })
    expect(choices).toEqual([])
  })

  it('offers the deeds that could pay a debt', () => {
    const { reach, choices } = lit(
      'debt',
      action('mortgage', 5),
      action('sell', 5),
      action('sellBuilding', 7),
    )
    expect([reach.size, choices]).toEqual([0, [5, 7]])
  })

  it('writes several sums in few characters', () => {
    expect([[7], [9, 10, 11], [2, 6], [2, 6, 10, 14]].map(pipsLabel)).toEqual(['7', '9–11', '2·6', '2·6·10…'])
  })
})
