import { describe, expect, it } from 'vitest'
import { checkDice } from '../../src/web/game/ending/checkDice.js'
import { DESKTOP, noBrowser, outOfSight, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { dealing, offerOf, pass, setOrders, untilTurnOf } from '../support/by-post.js'
import { atAuction, finished, Table } from '../support/client.js'
import { answered, choose, fromMenu, myMove, panel, press, showing } from '../support/game-page.js'
import { SEED, testServer } from '../support/server.js'
import { manager } from '../support/variants.js'

const server = await testServer({ newSeed: () => SEED })
/** Here seat 0 starts with a whole group, and seat 1 with one plot. */
const landed = await testServer({ newSeed: () => SEED, ...dealing(manager, { 1: 0, 2: 0, 4: 0, 39: 1 }) })
const pageOf = ({ id }, { url } = server) => `${url}/games/${id}`

/** A seeded game of Manager, open in the browser of the player who is to roll. */
async function atFirstRoll(options = {}) {
  const table = await server.table(2)
  const { player } = await table.due()
  const page = await visit(pageOf(table), { as: player, ...options })
  await myMove(page).waitFor()
  return { table, player, page }
}

describe.skipIf(noBrowser)('the game page', () => {
  it('is two clicks from a first visit', async () => {
    const page = await visit(server.url, { viewport: PHONE })
    await page.getByRole('radio', { name: 'Cosmos 2000' }).click()
    await page.getByRole('button', { name: 'Play against bots' }).click()
    await page.getByRole('heading', { name: 'Cosmos 2000', level: 1 }).waitFor()
    expect(await panel(page, 'Players').locator('bdi').allTextContents()).toEqual(
      expect.arrayContaining([expect.stringMatching(/^Guest \d+$/), 'Bot 2', 'Bot 3']),
    )
  })

  it('takes two people from an invite through an auction and a deal to a result', async () => {
    const HTML = '<img src=x onerror=alert(1)>'
    const anna = await server.register('Anna')
    const game = await anna.create({ circles: 3 })
    const host = await visit(pageOf(game), { as: anna })
    const guest = await visit(await host.getByLabel('Invite link').inputValue(), {
      viewport: PHONE,
      // The guest's salt would otherwise give other dice in every run.
      prepare: (page) => page.addInitScript('crypto.getRandomValues = (bytes) => bytes.fill(7)'),
    })
    await guest.getByRole('textbox').fill(HTML)
    await guest.keyboard.press('Enter')
    await panel(host, 'Players').getByText(HTML).waitFor()
    await guest.locator(`a[href="/games/${game.id}"]`).first().click()

    const pages = [host, guest]
    const read = () => anna.game(game.id)
    async function playUntil(done) {
      for (let now = await read(); !done(now); now = await read()) {
        const page = pages[now.decisions[0].seat]
        await showing(page, now.seq)
        await choose(page, /^(Roll.*|Do not buy|Pass|Raise it.*)$/)
      }
      return read()
    }

    const { decisions: bidders } = await playUntil((now) => now.decisions[0].kind === 'auction')
    for (const { seat } of bidders) await choose(pages[seat], 'Bid')
    const owned = async () => {
      const { state } = await anna.game(game.id, 'state { ... on ManagerState { deeds { owner } } }')
      return state.deeds.flatMap(({ owner }) => owner ?? [])
    }
    const [seller] = await owned()

    const { seq } = await playUntil((now) => now.decisions[0].kind === 'turn')
    await showing(pages[seller], seq)
    await pages[seller].getByRole('button', { name: 'Propose a deal', exact: true }).click()
    const form = pages[seller].getByRole('dialog', { name: 'A new deal' })
    await form.getByRole('checkbox').check()
    await form.getByRole('group', { name: 'You get' }).getByLabel('Cash').fill('100')
    expect(await seriousFaults(pages[seller])).toEqual([])
    await form.getByRole('button', { name: 'Propose' }).click()
    await pages[1 - seller].getByRole('button', { name: 'Open', exact: true }).click()
    await pages[1 - seller].getByRole('button', { name: 'Accept' }).click()
    for (const page of pages) {
      await page.getByRole('dialog').getByText('done', { exact: true }).waitFor()
      await page.keyboard.press('Escape')
    }
    expect(await owned()).toEqual([1 - seller])

    await guest.getByRole('tab', { name: 'Chat' }).click()
    await guest.getByLabel('Message', { exact: true }).fill('<b>Thanks</b>')
    // The first reply is lost, and the message must still come once.
    let sent = 0
    await guest.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('mutation SendMessage') || ++sent > 1) return route.continue()
      await route.fetch()
      await route.abort()
    })
    const repeated = answered(guest, 'mutation SendMessage')
    await guest.keyboard.press('Enter')
    await repeated
    await guest.unroute('**/graphql')
    expect((await anna.game(game.id, 'chat { nodes { number } }')).chat.nodes).toEqual([{ number: 1 }])
    await host.getByRole('tab', { name: 'Chat 1' }).click()
    await host.getByText('<b>Thanks</b>').waitFor()

    const { seats } = await playUntil(finished)
    const ranking = seats.toSorted((one, other) => one.place - other.place).map(({ user }) => user.name)
    for (const page of pages) {
      await panel(page, 'Game over').waitFor()
      expect(await page.getByRole('table', { name: 'Ranking' }).locator('bdi').allTextContents()).toEqual(
        ranking,
      )
      expect(await page.locator('img').count()).toBe(0)
    }
    await guest.getByRole('button', { name: 'Check the dice' }).click()
    await guest.getByText(/got the same dice, shuffles and lots/).waitFor()
    await guest.getByText(/Dice: [1-9]\d*\. Shuffles: [1-9]/).waitFor()
    expect(await overflow(guest)).toBe(0)
    await host.getByRole('button', { name: 'Rematch' }).click()
    await panel(host, 'Waiting for players').waitFor()
    await guest.getByRole('button', { name: 'Go to the rematch' }).click()
    await panel(host, 'Players').waitFor()
  })

  it.each([
    ['MANAGER', 'The bank', DESKTOP],
    ['COSMOS', 'The galaxy', PHONE],
    ['BUSINESS', 'Currencies', DESKTOP],
    ['BUSINESSMAN', 'The share board', PHONE],
    ['EMPIRE', 'The Fund', DESKTOP],
    ['RAT_RACE', 'Balance sheet', PHONE],
  ])('has %s on the first screen, plays some turns, and sets its limits', async (title, own, viewport) => {
    const table = await server.table(2, { title, circle: 'ROUND' })
    const [me, rival] = table.players
    await rival.mutate('setOrders', { gameId: table.id, preset: 'AUTOPILOT' })
    await me.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq })
    const page = await visit(pageOf(table), { as: me, viewport: PHONE })
    const main = '.stage-controls button'
    const parts = ['.game-board', '.player-strip .mine', main]
    for (const language of ['Русский', 'English']) {
      await page.locator('.game-header button').last().click()
      await page.getByRole('button', { name: language }).click()
      await page.keyboard.press('Escape')
      await page.locator('dialog').waitFor({ state: 'detached' })
      for (let moves = 0; moves < 2; moves++) {
        expect([await outOfSight(page, ...parts), await overflow(page)]).toEqual([[], 0])
        await press(page, page.locator(`${main}:enabled`).first())
      }
    }
    await page.setViewportSize({ width: 1280, height: 800 })
    await page.evaluate('scrollTo(0, 0)')
    expect(await outOfSight(page, ...parts)).toEqual([])

    await page.setViewportSize(viewport)
    while ((await press(page)).circle < 3);
    await panel(page, own).waitFor()
    const { board } = await table.read('board { index }')
    expect(await page.getByRole('group', { name: 'The board' }).getByRole('button').count()).toBe(
      board.length,
    )

    await page.getByRole('tab', { name: 'Orders' }).click()
    await page.getByRole('radio', { name: 'Buy and bid for me' }).check()
    await page.getByLabel(/^Cash never to/).fill('123')
    expect(await overflow(page)).toBe(0)
    expect(await seriousFaults(page)).toEqual([])
    await page.getByLabel('Wait for me after').fill('1')
    await page.getByRole('button', { name: 'Save orders' }).click()
    await page.getByText('Saved.').waitFor()
    const { limits } = (await table.read('myOrders { limits { __typename } }')).myOrders
    const { myOrders } = await table.read(
      `myOrders { preset limits { ... on ${limits.__typename} { reserve } } }`,
    )
    expect(myOrders).toEqual({ preset: 'LIMITS', limits: { reserve: 123 } })
  })

  it('shows the details of a decision, and ties a warning to its button', async () => {
    const table = await server.table(2, { title: 'EMPIRE' })
    await table.playUntil(({ decisions }) => decisions[0].kind === 'purchase')
    const { player } = await table.due()
    const { decisions } = await player.game(
      table.id,
      'decisions { details { key text } actions { label warning } }',
    )
    const [{ details, actions }] = decisions
    const { label, warning } = actions.find((action) => action.warning)
    const page = await visit(pageOf(table), { as: player, viewport: PHONE })
    const id = await myMove(page).getByRole('button', { name: label }).getAttribute('aria-describedby')
    expect(await page.locator(`[id="${id}"]`).innerText()).toBe(warning)
    expect(await panel(page, 'More choices').getByRole('definition').allTextContents()).toEqual(
      details.filter(({ key }) => key !== 'cash').map(({ text }) => text),
    )
  })

  it('shows the bids of an open auction to a player who waits', async () => {
    const table = await server.table(2, { manager: { auction: 'OPEN' } })
    await table.playUntil(atAuction)
    const page = await visit(pageOf(table), { as: (await table.due()).player })
    const box = myMove(page).getByRole('spinbutton')
    await box.fill('1.5')
    expect(await box.evaluate((input) => input.validationMessage)).toMatch('A whole number from')
    await box.fill('1.500')
    await choose(page, 'Bid')
    await panel(page, 'Waiting').getByRole('listitem').getByText('1,500').waitFor()
  })

  it('queues a building and a mortgage from a deed, warns of one, and tells why it lapsed', async () => {
    const table = await server.table(2)
    const deeds = 'board { buildingPrice } state { ... on ManagerState { deeds { cell owner mortgaged } } }'
    async function plot() {
      const { board, state } = await table.read(deeds)
      return state.deeds.find(({ cell, owner }) => owner === 0 && board[cell].buildingPrice)
    }
    while (!(await plot())) await table.step('buy')
    await table.playUntil(({ decisions: [{ seat, kind }] }) => seat === 1 && kind === 'turn')
    const page = await visit(pageOf(table), { as: table.players[0] })
    await page.locator(`#cell-${(await plot()).cell}`).click()
    const queue = page.getByRole('group', { name: 'Before my next roll' })
    await queue.getByRole('button', { name: 'Build' }).click()
    await queue.getByText('You do not own its whole group.').waitFor()
    await queue.getByRole('button', { name: 'Mortgage' }).click()
    await queue.getByRole('listitem').nth(1).waitFor()
    expect(await seriousFaults(page)).toEqual([])
    await page.keyboard.press('Escape')

    await table.playUntil(({ decisions: [{ seat, kind }] }) => seat === 0 && kind === 'turn')
    await page.getByRole('tab', { name: 'Orders' }).click()
    await page.getByRole('tabpanel').getByText('Nothing was built on').waitFor()
    expect(await plot()).toMatchObject({ mortgaged: true })
    await page.getByRole('button', { name: 'Dismiss' }).click()
    await page.getByRole('tabpanel').getByText('Nothing was built on').waitFor({ state: 'detached' })
  })

  it('makes one move of a double tap, even if its reply is lost', async () => {
    const { table, page } = await atFirstRoll()
    const sent = []
    await page.route('**/graphql', async (route) => {
      const { query, variables } = route.request().postDataJSON()
      if (!query.includes('mutation Play') || sent.push(variables) > 1) return route.continue()
      await route.fetch()
      await route.abort()
    })
    const repeated = answered(page, 'mutation Play')
    await page
      .getByRole('button', { name: /^Roll/ })
      .evaluate((button: HTMLElement) => [button.click(), button.click()])
    await repeated
    await showing(page, 2)
    expect(sent).toEqual([sent[0], sent[0]])
    expect((await table.read()).seq).toBe(2)
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  it('catches up after a dropped connection', async () => {
    let isDown = false
    const sockets = []
    const { table, page } = await atFirstRoll({
      prepare: (page) =>
        page.routeWebSocket('**/graphql', (socket) =>
          isDown ? socket.close() : sockets.push(socket, socket.connectToServer()),
        ),
    })
    // Without HTTP the page cannot poll, so all that it learns comes by the socket.
    await page.route('**/graphql', (route) => route.abort())
    await showing(page, (await table.step()).game.seq)
    isDown = true
    for (const socket of sockets) await socket.close()
    await page.getByText('The live connection is lost').waitFor()
    const { game } = await table.step()
    isDown = false
    await showing(page, game.seq)
    expect(await page.getByText('The live connection is lost').count()).toBe(0)
  })

  it('explains a stale move, and shows the game as it stands', async () => {
    const table = await server.table(2)
    await table.playUntil(({ decisions }) => decisions[0].kind === 'purchase')
    const { player } = await table.due()
    const page = await visit(pageOf(table), {
      as: player,
      prepare: (page) => page.routeWebSocket('**/graphql', () => {}),
    })
    await myMove(page).waitFor()
    const { game } = await table.step('buy')
    await page.getByRole('button', { name: 'Do not buy' }).click()
    await page.getByRole('alert').getByText('had already been answered').waitFor()
    await showing(page, game.seq)
    expect((await table.read()).seq).toBe(game.seq)
  })

  it('tells what was missed, goes back in time, and mortgages from a deed by keyboard', async () => {
    const { table, player, page } = await atFirstRoll()
    const { mySeat } = await player.game(table.id)
    const deeds = 'state { ... on ManagerState { deeds { cell owner mortgaged } } }'
    const mine = async () => (await table.read(deeds)).state.deeds.find(({ owner }) => owner === mySeat)
    await page.goto('about:blank')
    while (!(await mine())) await table.step('buy')
    await table.playUntil(({ decisions: [{ seat }] }) => seat !== mySeat)
    await table.playUntil(({ decisions: [{ seat, kind }] }) => seat === mySeat && kind === 'turn', 'buy')
    await page.goto(pageOf(table))
    const rival = table.players[1 - mySeat].user.name
    await page.getByRole('tabpanel').getByText(`${rival} rolls`).first().waitFor()

    const owned = page.getByRole('button', { name: `owner: ${player.user.name}` })
    await page.getByRole('slider').press('Home')
    await panel(page, 'Move 1').waitFor()
    expect(await owned.count()).toBe(0)
    await page.getByRole('button', { name: 'Back to the present' }).press('Enter')

    await page
      .getByRole('button', { name: /^Start/ })
      .first()
      .focus()
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key)
    expect(await page.locator(':focus').getAttribute('id')).toBe('cell-2')
    await owned.first().press('Enter')
    await page.getByRole('button', { name: /^Mortgage/ }).press('Enter')
    await page.getByRole('dialog').getByText('mortgaged', { exact: true }).waitFor()
    expect(await mine()).toMatchObject({ mortgaged: true })
    await page.keyboard.press('Escape')
    // The dialog gives the focus back as it goes, a frame later.
    await page.locator('dialog').waitFor({ state: 'detached' })

    await page.getByRole('tab', { name: 'Log' }).press('ArrowLeft')
    await page.getByRole('heading', { name: 'The cards' }).waitFor()
    await page.getByRole('tab', { name: 'Chart' }).click()
    await page.getByRole('slider', { name: 'Net worth by round' }).waitFor()
    expect(await seriousFaults(page)).toEqual([])
  })

  it('starts early with a bot, marks the start as seen, pauses and resigns', async () => {
    const [host, guest] = await server.people(2)
    const game = await host.create({ seats: 3 })
    await guest.join(game)
    const page = await visit(pageOf(game), { as: host })
    const marked = answered(page, 'mutation MarkSeen')
    await page.getByRole('button', { name: 'Start now, with bots' }).click()
    await page.getByRole('dialog').getByText('A bot takes the free seat.').waitFor()
    expect(await host.game(game.id, 'status')).toEqual({ status: 'OPEN' })
    await page.getByRole('dialog').getByRole('button', { name: 'Start now, with bots' }).click()
    await marked
    expect((await host.game(game.id, 'seenSeq')).seenSeq).toBeGreaterThan(0)

    await guest.mutate('pauseGame', { gameId: game.id, days: 3 })
    await page.getByRole('button', { name: 'Agree' }).click()
    await page.getByText('The clocks are stopped').waitFor()
    await fromMenu(page, 'Resign')
    await page.getByRole('button', { name: 'Yes, resign' }).click()
    await panel(page, 'Players').getByText('out', { exact: true }).waitFor()
    expect((await host.game(game.id)).seats.map(({ eliminated }) => eliminated)).toEqual([true, false, false])
  })
})

describe.skipIf(noBrowser)('a game by post', () => {
  const button = (page, name) => page.getByRole('button', { name, exact: true })
  const dealsOf = async (table) =>
    (await table.read('deals { nodes { status note offer { from give { cash } take { cash } } } }')).deals
      .nodes

  it('lets two people haggle out of turn, and makes one deal of a proposal whose reply is lost', async () => {
    const table = await landed.table(2)
    await untilTurnOf(table, 1)
    const [buyer, seller] = await Promise.all(
      table.players.map((as) => visit(pageOf(table, landed), { as, viewport: PHONE })),
    )
    let sent = 0
    await buyer.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('mutation ProposeDeal') || ++sent > 1) return route.continue()
      await route.fetch()
      await route.abort()
    })
    await buyer.locator('#cell-39').click()
    await button(buyer, 'Make an offer for it').click()
    await buyer.getByRole('group', { name: 'You give' }).getByLabel('Cash').fill('1234')
    await buyer.getByLabel('Note').fill('<b>Cheap</b>')
    await buyer.keyboard.press('Enter')

    const notice = seller.getByText(`${table.players[0].user.name} offers you a deal`)
    expect((await notice.boundingBox()).y).toBeLessThan(PHONE.height / 2)
    await button(seller, 'Open').click()
    await seller
      .getByRole('listitem')
      .filter({ hasText: '<b>Cheap</b>' })
      .getByText('List value 1,234')
      .waitFor()
    expect([await overflow(seller), await seriousFaults(seller)]).toEqual([0, []])
    await button(seller, 'Counter').click()
    await seller.getByRole('group', { name: 'You get' }).getByLabel('Cash').fill('5000')
    await button(seller, 'Propose').click()
    await button(seller, 'Withdraw').waitFor()
    await seller.keyboard.press('Escape')

    await button(buyer, 'Accept').click()
    await seller.getByText(/^Your deal with .* is done/).waitFor()
    expect(sent).toBe(2)
    expect(await dealsOf(table)).toMatchObject([
      { status: 'DONE', offer: { from: 1, take: { cash: 5000 } } },
      { status: 'COUNTERED', note: '<b>Cheap</b>', offer: { from: 0, give: { cash: 1234 } } },
    ])
  })

  it('shows a refusal by a bot, a withdrawal and a lapse, and answers an offer in the log', async () => {
    const [me, rival] = await landed.people(2)
    const game = await me.create({ seats: 3, bots: 1 })
    await rival.join(game)
    const table = new Table(game.id, [me, rival])
    await untilTurnOf(table, 1)
    const page = await visit(pageOf(table, landed), { as: me })
    await button(page, 'Propose a deal : Bot 3').click()
    await page.getByRole('group', { name: 'You give' }).getByRole('checkbox').first().check()
    await page.getByRole('group', { name: 'You get' }).getByLabel('Cash').fill('15000')
    await button(page, 'Propose').click()
    await page.getByText('refused', { exact: true }).waitFor()

    const propose = (player, offer) => player.mutate('proposeDeal', { gameId: game.id, offer }, 'id')
    await propose(me, offerOf(1, 1, 10))
    await page.getByLabel('With').selectOption('1')
    await button(page, 'Withdraw').click()
    await page.getByText('withdrawn', { exact: true }).waitFor()

    await propose(rival, offerOf(0, 39, 20))
    await rival.play(game.id, (await table.due()).id, { kind: 'offer', offer: offerOf(0, 39, 10) })
    await page.keyboard.press('Escape')
    await choose(page, /^Accept/)
    await button(page, 'Open').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Accept' }).click()
    await page.getByRole('dialog').getByText(`${rival.user.name} cannot trade`).waitFor()
    expect((await dealsOf(table)).map(({ status }) => status)).toEqual(['LAPSED', 'WITHDRAWN', 'REFUSED'])
  })

  it('takes back a building and a sealed bid, and moves no button of the deed meanwhile', async () => {
    const table = await landed.table(2)
    const { seats } = await untilTurnOf(table, 0)
    const page = await visit(pageOf(table, landed), { as: table.players[0], viewport: PHONE })
    await page.locator('#cell-1').click()
    const deed = page.getByRole('dialog')
    const buttons = deed.locator('.actions button')
    await buttons.first().waitFor()
    const places = async () => Promise.all((await buttons.all()).map((each) => each.boundingBox()))
    const before = await places()
    await press(page, deed.getByRole('button', { name: /^Build/ }))
    expect((await places()).slice(0, before.length)).toEqual(before)
    expect((await table.read()).seats[0].cash).toBeLessThan(seats[0].cash)
    expect(await seriousFaults(page)).toEqual([])
    await Promise.all([answered(page, 'mutation TakeBack'), button(deed, 'Take back').click()])
    expect((await table.read()).seats).toEqual(seats)
    await page.keyboard.press('Escape')

    await showing(page, (await table.playUntil(atAuction)).seq)
    await choose(page, 'Bid')
    await button(panel(page, 'More choices'), 'Take back').click()
    await button(myMove(page), 'Bid').waitFor()
  })

  it('has orders build a group up to a level', async () => {
    const table = await landed.table(2)
    await untilTurnOf(table, 0)
    const page = await visit(pageOf(table, landed), { as: table.players[0], viewport: PHONE })
    await page.getByRole('tab', { name: 'Orders' }).click()
    await page.getByRole('radio', { name: 'Buy and bid for me' }).check()
    await page.getByLabel('Do not stop me for building').check()
    await page.getByText('Build for me').click()
    await page.getByRole('combobox', { name: /^Pobeda Works/ }).selectOption('1')
    await button(page, 'Save orders').click()
    await page.getByText('Saved.').waitFor()
    const { myOrders } = await table.read(
      'myOrders { limits { ... on ManagerLimits { stopForBuilding buildUpTo { group level } } } }',
    )
    expect(myOrders.limits).toEqual({ stopForBuilding: false, buildUpTo: [{ group: 'A', level: 1 }] })
    expect(await panel(page, 'Players').getByText('1 branch').count()).toBe(3)
  })

  it('hands a seat to a newcomer by a link that works once', async () => {
    const { table, player, page } = await atFirstRoll()
    await fromMenu(page, 'Hand over my seat')
    await button(page, 'Make the link').click()
    const link = await page.getByLabel('Link to the seat').inputValue()

    const guest = await visit(link, { viewport: PHONE })
    await guest.getByText(`You replace: ${player.user.name}`).waitFor()
    expect(await seriousFaults(guest)).toEqual([])
    await guest.getByLabel('Your name').fill('Vera')
    await guest.keyboard.press('Enter')
    await guest.getByRole('link', { name: 'Go to the game' }).click()
    await choose(guest, /^Roll/)
    await page.getByRole('heading', { name: 'Your seat is handed over' }).waitFor()
    expect((await table.players.find((each) => each !== player).game(table.id)).seats).toContainEqual(
      expect.objectContaining({ user: { name: 'Vera' } }),
    )
    await page.goto(link)
    await page.getByText('wrong, used or no longer good').waitFor()
  })

  it('opens on the recap until it is dismissed, and makes no move on a reload or for a read-only token', async () => {
    const table = await landed.table(2)
    const [me, rival] = table.players
    await setOrders(me, table, { preset: 'LIMITS', maxTurns: 1, manager: { stopForBuilding: false } })
    await setOrders(rival, table, { preset: 'AUTOPILOT' })
    const read = () => table.read('seq seenSeq myOrders { turnsLeft } recap { lines }')
    const { seq, myOrders, recap } = await read()
    expect(myOrders.turnsLeft).toBe(0)
    const away = (page) => panel(page, 'While you were away')

    const { secret } = await me.mutate('createToken', { name: 'Reader', scopes: ['READ'] }, 'secret')
    const as = me.at(landed.url, { authorization: `Bearer ${secret}` })
    const reader = await visit(pageOf(table, landed), { as })
    await Promise.all([answered(reader, `"seq":${seq}`), button(reader, 'Got it').click()])
    expect([await away(reader).count(), await reader.getByRole('alert').count()]).toEqual([0, 0])

    const page = await visit(pageOf(table, landed), { as: me, viewport: PHONE })
    await away(page).waitFor()
    await Promise.all([answered(page, 'mutation MarkSeen'), page.reload()])
    await away(page).waitFor()
    expect(await away(page).locator('ul > li').allTextContents()).toEqual(recap.lines)
    expect((await away(page).boundingBox()).y).toBeLessThan(PHONE.height / 4)
    expect(await read()).toMatchObject({ seq, seenSeq: 0, myOrders: { turnsLeft: 1 } })
    await page.getByText('In full').click()
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []])

    await Promise.all([answered(page, `"seq":${seq}`), button(page, 'Got it').click()])
    await page.reload()
    await myMove(page).waitFor()
    expect(await away(page).count()).toBe(0)
    expect(await read()).toMatchObject({ seq, seenSeq: seq })
  })

  it('keeps a stand-in until its player takes the seat back, and lets a rival look for a replacement', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: 60 } })
    const hasStandIn = async () => (await table.read('seats { standIn }')).seats[0].standIn
    while (!(await hasStandIn())) await ((await table.due()).seat === 0 ? pass(server, 61) : table.step())
    const [page, rival] = await Promise.all(table.players.map((as) => visit(pageOf(table), { as })))
    await button(rival, 'Find a replacement').waitFor()
    await Promise.all([answered(page, 'mutation MarkSeen'), page.reload()])
    expect(await hasStandIn()).toBe(true)
    await button(page, 'Take my seat back').click()
    await button(rival, 'Find a replacement').waitFor({ state: 'detached' })
    expect(await hasStandIn()).toBe(false)
  })
})

describe('the dice check', () => {
  async function finishedGame() {
    const table = await server.table(2, { circles: 2 })
    const { fairness } = await table.playUntil(finished)
    const [as] = table.players
    const record = await (
      await fetch(`${server.url}/v1/games/${table.id}/export`, { headers: as.headers })
    ).json()
    const forged = (type, alter) => {
      const copy = structuredClone(record)
      const move = copy.moves.findLast(({ events }) => events.some((event) => event.type === type))
      alter(move.events.find((event) => event.type === type))
      return { copy, seq: move.seq }
    }
    return { table, as, fairness, record, forged }
  }

  it('passes an honest game, and names a wrong seed or the move with a wrong die or shuffle', async () => {
    const { table, fairness, record, forged } = await finishedGame()
    const { moves } = await table.read('moves { nodes { events { ... on RolledEvent { dice } } } }')
    const dice = moves.nodes.flatMap(({ events }) => events.flatMap((event) => event.dice ?? []))
    expect(checkDice(fairness, record)).toMatchObject({
      sound: true,
      dice: dice.length,
      shuffles: 2,
      lots: 0,
    })
    for (const { copy, seq } of [
      forged('rolled', ({ dice }) => (dice[0] = (dice[0] % 6) + 1)),
      forged('shuffled', ({ cards }) => cards.reverse()),
    ])
      expect(checkDice(fairness, copy)).toMatchObject({ sound: false, reason: 'move', seq })
    expect(checkDice({ ...fairness, seed: 'b2'.repeat(32) }, record)).toMatchObject({ reason: 'commitment' })
  })

  it.skipIf(noBrowser)(
    'says in Russian that it could not be loaded, and then that a deck was stacked',
    async () => {
      const { table, as, forged } = await finishedGame()
      const page = await visit(pageOf(table), { as, locale: 'ru-RU', viewport: PHONE })
      const button = page.getByRole('button', { name: 'Проверить кубики' })
      await page.route('**/export', (route) => route.fulfill({ status: 503 }))
      await button.click()
      await page.getByText('Не удалось загрузить проверку.').waitFor()
      const { copy } = forged('shuffled', ({ cards }) => cards.reverse())
      await page.route('**/export', (route) => route.fulfill({ json: copy }))
      await button.click()
      await page.getByText('Ход № 1 не следует из зерна и правил.').waitFor()
    },
  )
})
