import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { Random } from '../../src/rules/bots/random.js'
import { diceFrom } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { titleNamed, titles } from '../../src/rules/titles/index.js'
import { nextTopic } from '../../src/web/game/hints/hints.js'
import { faceOf } from '../../src/web/titles/businessman/market.js'
import { amountIn } from '../../src/web/ui/amount.js'
import { totalsAfter, totalsOf } from '../../src/web/titles/rat-race/outlook.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import type { Client } from '../support/client.js'
import { answered, myMove } from '../support/game-page.js'
import { testServer } from '../support/server.js'

const FOLDER = 'src/web/titles'

// The client finds these files by name, so the compiler cannot notice a missing one.
it.each(titles.map(({ id }) => id))('%s has its modules in the client, and is in its list', (id) => {
  const files = readdirSync(`${FOLDER}/${id}`)
  expect(files).toEqual(expect.arrayContaining(['index.tsx', 'cover.tsx', 'variants.ts']))
  const [, fragment] = /fragment (\w+) on \w+State\b/.exec(readFileSync(`${FOLDER}/${id}/index.tsx`, 'utf8'))
  expect(readFileSync(`${FOLDER}/list.ts`, 'utf8')).toContain(`...${fragment}\n`)
})

const cardsOf = (title) => title.components(title.options.parse({})).decks.flatMap(({ cards }) => cards)

describe.for(titles.map(({ id }) => id))('the hints of %s', async (id) => {
  const title = titleNamed(id)
  const { cells, decisions } = await import(`../../src/web/titles/${id}/hints.ts`)
  const editions = id === 'manager' ? [{}, { edition: 'odessa' }] : [{}]
  const board = editions.flatMap((options) => title.components(title.options.parse(options)).cells)
  const all = [...Object.values(cells), ...Object.values(decisions)]

  it('cover each kind of cell and of decision, and nothing else', () => {
    expect(new Set(Object.keys(cells))).toEqual(new Set(board.map(({ kind }) => kind)))
    expect(new Set(Object.keys(decisions))).toEqual(new Set(Object.keys(title.briefings)))
  })

  it('point to paragraphs that the rules have in both languages', () => {
    const { en, ru } = title.rules(title.options.parse({}))
    for (const rules of [en, ru]) {
      expect(all.filter(([paragraph]) => !rules.split('\n\n')[paragraph])).toEqual([])
    }
  })

  it('are short, in both languages, and name no sum but that of their cell', () => {
    for (const [, en, ru] of all) {
      expect(en).toMatch(/^[^а-я]{20,160}$/)
      expect(ru).toMatch(/^(?=.*[а-я]).{20,160}$/)
      expect(`${en} ${ru}`).not.toMatch(/\d\d/)
      expect(ru.includes('{amount}')).toBe(en.includes('{amount}'))
    }
    expect(board.filter(({ kind, amount }) => cells[kind][1].includes('{amount}') && !amount)).toEqual([])
    expect(Object.values(decisions).join()).not.toContain('{amount}')
  })
})

it('explains a new decision before a new cell, and neither twice', () => {
  const hints = { cells: { plot: [0, 'A plot.', ''] }, decisions: { purchase: [1, 'Buy it.', ''] } }
  const next = (explained) => nextTopic(hints, explained, { kind: 'plot' }, { kind: 'purchase' })?.key
  expect(next([])).toBe('decision.purchase')
  expect(next(['decision.purchase'])).toBe('cell.plot')
  expect(next(['decision.purchase', 'cell.plot'])).toBeUndefined()
})

it('takes only amounts that the action does', () => {
  const typed = ['', ' ', '0', '5', '10', '12.5', '15', '20', '25', ' 10 ', '1e1', 'ten']
  const taken = typed.filter((each) => amountIn(each, { min: 10, max: 20, step: 5 }) !== null)
  expect(taken).toEqual(['10', '15', '20', ' 10 '])
})

/** Each question of a game between bots, with a way to try an action on a copy of the game. */
function* questionsOf(title, seats: number, moves: number) {
  const random = new Random(title.id)
  const dice = diceFrom(() => random.next())
  const { match } = Match.start(title, seats, title.options.parse({}), dice)
  const attempt = (seat, action) => {
    const copy = new Match(title, structuredClone(match.position), dice)
    return { events: copy.play(seat, action), state: copy.state }
  }
  for (let move = 0; move < moves && !match.over; move++) {
    const question = match.questions.at(-1)
    yield { state: match.state, question, attempt }
    match.play(question.seat, title.strategy(new SeatObservation(match, question)))
  }
}

const viewOf = (title, state, seat) => title.view(state, { seat, gameOver: false })

describe('Businessman’s cards', () => {
  const title = titleNamed('businessman')

  it('show the colour and the figure that their text has', () => {
    const { tell } = narratorFor(title, title.options.parse({}), [], 'en')
    const cards = cardsOf(title).filter(({ id }) => /^(big|small)\./.test(id))
    expect(cards).toHaveLength(44)
    for (const { id, text } of cards) {
      const { colour, sign } = faceOf(id)
      expect(tell(text).split(/[,.]/)[0]).toBe(`Prices: ${colour} ${sign}`)
    }
  })

  it('do what their forecasts say, which only their holder sees', () => {
    let forgiven = 0
    for (const { state: real, question, attempt } of questionsOf(title, 3, 400)) {
      const { seat, kind, actions } = question
      const rival = (seat + 1) % 3
      for (const other of [rival, null]) expect(viewOf(title, real, other).forecasts).toEqual([])
      if (kind !== 'exchange') continue

      // A rival who cannot cover a fall pays only what they have.
      const { cash } = real.players[rival]
      real.players[rival].cash = 2_000
      const { forecasts } = viewOf(title, real, seat)
      const plays = actions.filter((action) => action.kind === 'playCard')
      expect(forecasts.map(({ target }) => target)).toEqual(plays.map(({ target }) => target))
      for (const { target, prices, payouts } of forecasts) {
        const { state, events } = attempt(seat, { kind: 'playCard', target })
        expect(viewOf(title, state, seat).market.map(({ price }) => price)).toEqual(prices)
        expect(state.players.map((player) => player.cash - real.players[player.seat].cash)).toEqual(payouts)
        forgiven += events.filter(({ type }) => type === 'priceLossForgiven').length
      }
      real.players[rival].cash = cash
    }
    expect(forgiven).toBeGreaterThan(0)
  })
})

it('foretells Rat Race’s sheet after each deal', () => {
  const title = titleNamed('rat-race')
  const kindOf = new Map(cardsOf(title).map(({ id, kind }) => [id, kind]))
  const totals = (state, seat) => totalsOf(viewOf(title, state, seat).players[seat], state.players[seat].cash)
  const tried = new Map()

  for (const { state, question, attempt } of questionsOf(title, 4, 4_000)) {
    const { seat, kind, sum, card, actions } = question
    // In these a sale may also pay the bill.
    if (kind === 'shortfall' || kind === 'payOff') continue
    const decision = { kind, sum, card: card && { kind: kindOf.get(card) } }
    for (const action of actions.filter((each) => /^(buy|sell|accept|expand|quit)/.test(each.kind))) {
      const name = `${kind} ${action.kind} ${decision.card?.kind}`
      tried.set(name, (tried.get(name) ?? 0) + 1)
      if (tried.get(name) > 5) continue
      const amount = action.amount?.max
      const after = attempt(seat, { kind: action.kind, target: action.target, amount }).state
      expect(totalsAfter(totals(state, seat), decision, action, amount), name).toEqual(totals(after, seat))
    }
  }
  expect([...tried.keys()]).toEqual(
    expect.arrayContaining([
      'business buy mediumBusiness',
      'business quit smallBusiness',
      'luxury buy flat',
      'luxury buyOnCredit car',
      'luxury sellLuxury yacht',
      'chance buyShares shares',
      'marketOffer sellShares offer',
      'deputies buyDeputies undefined',
      'whim buy undefined',
    ]),
  )
})

interface Opening {
  step: object
  /** What happens to the seat first. */
  events?: (seat: number) => object[]
}

let opening: Opening

/** A title whose first turn is the current `opening`. */
function withOpening(title) {
  function beginTurn(context, seat) {
    if (context.state.round > 1 || seat !== context.state.order[0]) return title.beginTurn(context, seat)
    for (const { type, ...fields } of opening.events?.(seat) ?? []) {
      context.emit(
        title.events.find((each) => each.type === type),
        fields,
      )
    }
    context.next({ seat, ...opening.step })
  }
  return { ...title, beginTurn }
}

const gift = (to, amount, currency = 'main') => ({
  type: 'paid',
  from: 'bank',
  to,
  amount,
  currency,
  reason: 'setup',
})
const STALL = {
  card: 'small.100-150',
  assetKind: 'smallBusiness',
  cost: 100,
  income: 150,
  area: null,
  credit: null,
}
const wealthy = (seat) => [gift(seat, 2_000_000), { type: 'assetAcquired', seat, asset: 1, ...STALL }]
const placedOn = (to) => (seat) => [{ type: 'moved', seat, from: 0, to }]

/** The questions that take the most room, by title. The other tests start from the first of each. */
const OPENINGS: Record<string, Opening[]> = {
  BUSINESSMAN: [
    { step: { step: 'visitExchange' } },
    { step: { step: 'hotel' } },
    { step: { step: 'crossroads' }, events: placedOn(65) },
    { step: { step: 'charge', claims: [{ to: 'bank', amount: 260_000, reason: 'card' }] } },
  ],
  COSMOS: [{ step: { step: 'spinAgain' } }],
  BUSINESS: [{ step: { step: 'currencyExchange' }, events: (seat) => [gift(seat, 900, 'dollars')] }],
  EMPIRE: [{ step: { step: 'leaveSubspace' }, events: placedOn(44) }],
  RAT_RACE: [
    { step: { step: 'opportunity', card: 'medium.50000-3500' }, events: wealthy },
    { step: { step: 'opportunity', card: 'purchases.flat-70000-1500' }, events: wealthy },
    {
      step: { step: 'expansion', card: 'market.expansion-250', sum: 250 },
      events: (seat) => [
        ...wealthy(seat),
        { type: 'assetAcquired', seat, asset: 2, ...STALL },
        { type: 'jobQuit', seat },
      ],
    },
    { step: { step: 'whim', cell: 79, price: 1_000_000 }, events: wealthy },
  ],
}

/** The names of the stage's buttons, the reader's cash and the hint, where a finger would not reach them. */
const OUT_OF_REACH = `[...document.querySelectorAll('.stage .button, .player-strip .mine, .hint .button')]
  .filter((part) => {
    const { left, top, width, height } = part.getBoundingClientRect()
    return ![top + 3, top + height - 3].every((y) => part.contains(document.elementFromPoint(left + width / 2, y)))
  })
  .map((part) => part.textContent)`

describe.skipIf(noBrowser)('a title’s own questions', async () => {
  const server = await testServer({ titles: titles.map(withOpening) })

  async function started(title: string, chosen = OPENINGS[title][0], players: Client[] | number = 2) {
    opening = chosen
    const table = await server.table(players, { title })
    await table.playUntil(({ decisions }) => decisions[0].kind !== 'sex')
    const { player, seat, kind } = await table.due()
    await player.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq }, 'id')
    return { table, player, seat, kind, url: `${server.url}/games/${table.id}` }
  }

  async function asked(title: string, options = {}) {
    const { table, player, seat, url } = await started(title)
    const page = await visit(url, { as: player, viewport: PHONE, ...options })
    await myMove(page).waitFor()
    const cash = async () => (await table.read('seats { cash }')).seats[seat].cash
    return { table, seat, page, cash }
  }

  it('leave a phone the board, the cash, a hint and each button, in both languages', async () => {
    const players = await server.people(2)
    let page
    // One page serves for all, since loading it is what takes time.
    for (const [title, each] of Object.entries(OPENINGS).flatMap(([id, all]) =>
      all.map((one) => [id, one] as const),
    )) {
      let game = await started(title, each, players)
      // The same seat begins in either game.
      if (game.player !== players[0]) game = await started(title, each, players.toReversed())
      const { table, player, kind, url } = game
      expect(kind, JSON.stringify(each.step)).not.toBe('turn')
      page ??= await visit(url, { as: player, viewport: PHONE })
      await page.evaluate(`history.pushState(null, '', '${url}')`)
      for (const language of ['en', 'ru']) {
        const reader = player.at(server.url, { 'accept-language': language })
        const [{ prompt }] = (await reader.game(table.id, 'decisions { prompt }')).decisions
        await page.evaluate(`localStorage['makler.language'] = '"${language}"'
          dispatchEvent(new StorageEvent('storage', { key: 'makler.language' }))`)
        await page.locator('.prompt', { hasText: prompt }).waitFor()
        await page.locator('.hint').waitFor()
        await expect.poll(() => page.evaluate(OUT_OF_REACH), { message: prompt }).toEqual([])
        const [board, stage] = await Promise.all(
          ['.game-board', '.stage'].map((part) => page.locator(part).boundingBox()),
        )
        const isInCentre = stage.width < board.width * 0.9
        expect([isInCentre || stage.y - board.y > 150, await overflow(page)], prompt).toEqual([true, 0])
      }
    }
  })

  const button = (page, name) => page.getByRole('button', { name, exact: true })
  const figuresIn = async (cells) =>
    (await cells.allTextContents()).map((text) => Number(text.replace('−', '-').replace(/[^\d-]/g, '')))

  /** Presses a key on a control that makes a move, and waits until the page takes the next one. */
  async function enter(page, control) {
    await expect.poll(() => control.getAttribute('aria-disabled')).not.toBe('true')
    await Promise.all([answered(page, 'mutation Play'), control.press('Enter')])
  }

  it('let a keyboard trade shares and play a card, which does what its preview said', async () => {
    const { page, cash } = await asked('BUSINESSMAN')
    const more = button(page, 'Red: one more')
    for (let presses = 0; presses < 5; presses++) await more.press('Enter')
    expect(await page.locator('.share-totals').textContent()).toMatch(/70,000\s₽.*220,000\s₽/)
    const leave = button(page, 'Leave the exchange')
    expect(await leave.getAttribute('aria-disabled')).toBe('true')
    await enter(page, button(page, 'Buy 3 for 30,000 ₽'))
    await page.getByRole('group', { name: 'Red' }).getByText('I have 4').waitFor()
    expect(await cash()).toBe(220_000)

    const card = myMove(page).getByRole('radio').last()
    const places = async () => [await card.boundingBox(), await leave.boundingBox()].map(({ y }) => y)
    const before = await places()
    await myMove(page).getByRole('radio').first().press('ArrowRight')
    for (const [index, y] of (await places()).entries()) expect(Math.abs(y - before[index])).toBeLessThan(4)
    // The preview takes the place of the share board.
    expect((await page.evaluate(OUT_OF_REACH)).join('')).toBe('−+'.repeat(4))
    const [payout] = await figuresIn(page.getByRole('row', { name: /^Me / }).getByRole('cell'))
    expect(payout).toBeGreaterThan(0)
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])
    await enter(page, button(page, 'Play the card'))
    expect(await cash()).toBe(220_000 + payout)
  })

  it('show the Casino’s stakes, and spin its wheel to the sector that pays', async () => {
    const { page, cash } = await asked('COSMOS', {
      speed: 'fast',
      prepare: (each) => each.emulateMedia({ reducedMotion: 'no-preference' }),
    })
    const before = await cash()
    const sectors = page.getByRole('list', { name: 'The sectors' }).getByRole('listitem')
    expect(await sectors.nth(7).textContent()).toContain('8 −300')
    expect(await seriousFaults(page)).toEqual([])

    const spun = page.evaluate(`new Promise((done) =>
      addEventListener('animationend', ({ animationName, target }) => {
        if (animationName !== 'wheel-spin') return
        const stake = target.closest('.wheel').querySelector('[aria-current=true]').textContent
        done([getComputedStyle(target).rotate, stake])
      }))`)
    await enter(page, button(page, 'Roll again'))
    const [angle, stake] = await spun
    const [sector, sum] = stake.replace('−', '-').trim().split(' ').map(Number)
    expect(angle).toBe(`${(1 - sector) * 30}deg`)
    expect(await cash()).toBe(before + sum)
  })

  it('show both sums of a conversion as it is typed, under a hint that comes once', async () => {
    const { page, cash } = await asked('BUSINESS')
    const hint = page.getByRole('note', { name: 'Hint' })
    await hint.getByText('Dollars buy enterprises').waitFor()
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])
    await button(hint, 'In the rules').click()
    await page.getByRole('dialog').getByText('Dollars are won from cards').waitFor()
    await page.keyboard.press('Escape')
    await button(hint, 'Got it').click()
    expect(await hint.count()).toBe(0)
    expect(await page.evaluate('localStorage["makler.explained"]')).toBe(
      '{"BUSINESS":["decision.currencyExchange"]}',
    )

    const box = page.getByRole('spinbutton', { name: 'Dollars' })
    await box.fill('1 600')
    await button(page, 'Buy $1,600 for 8,000 ₽').waitFor()
    await page.getByText('You will have 92,000 ₽ and $2,500').waitFor()
    await page.getByRole('radio', { name: 'Sell $' }).check()
    await box.fill('400')
    await button(page, 'Sell $400 for 2,000 ₽').waitFor()
    await enter(page, box)
    expect(await cash()).toBe(102_000)
    await page.locator('.player-strip').getByText('$500').waitFor()
  })

  it('show Rat Race’s sheet before and after a deal, and ask before quitting', async () => {
    const { table, seat, page, cash } = await asked('RAT_RACE')
    const line = (name) =>
      figuresIn(
        page.getByRole('table', { name: 'Before and after' }).getByRole('row', { name }).getByRole('cell'),
      )
    const racer = async () =>
      (await table.read('state { ... on RatRaceState { players { employed cashflow } } }')).state.players[
        seat
      ]
    const [[, , cashAfter], [now, jobless, bought]] = [await line(/^Cash /), await line(/^Cashflow /)]
    expect(await racer()).toEqual({ employed: true, cashflow: now })
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])

    const quit = button(myMove(page), 'Quit your job')
    await quit.press('Enter')
    await button(page.getByRole('dialog'), 'No').click()
    expect(await racer()).toMatchObject({ employed: true })
    await quit.press('Enter')
    await enter(page, button(page.getByRole('dialog'), 'Yes'))
    const buy = page.getByRole('button', { name: /^Buy for \$50,000/ })
    await buy.waitFor()
    expect(await line(/^Cashflow /)).toEqual([jobless, bought])
    await enter(page, buy)
    expect([await racer(), await cash()]).toEqual([{ employed: false, cashflow: bought }, cashAfter])
  })
})
