import type { Language } from '../../../../rules/engine/text.js'
import type { DecisionView, LegalActionView } from '../../../games/views/decision.js'
import { detailLines } from '../../messages/decision-text.js'
import { localMoment, WORDS } from '../../messages/words.js'
import { html, type Html } from '../html.js'
import { BUTTON, type Frame, HEADING, LINK, listOf, page } from '../layout.js'
import type { VerifiedLink } from '../links.js'
import { gameIdOf, type PlayState } from '../play.js'
import type { ReplyState } from '../reply.js'
import { PAGE_WORDS } from './words.js'

/** What the link in the mail asked for. */
export interface LinkQuery {
  readonly key: string
  readonly kind?: string
  readonly target?: string
  readonly choice?: string
}

export function messagePage(frame: Frame, message: string, more?: Html): string {
  return page(
    frame,
    WORDS[frame.language].siteName,
    html`<p>${message}</p>
      ${more}`,
  )
}

/** A form without an action posts to the page's own address, key included. */
export function questionPage(frame: Frame, question: string, yes: string): string {
  return messagePage(
    frame,
    question,
    html`<form method="post">
      <p><button style="${BUTTON}">${yes}</button></p>
    </form>`,
  )
}

export function playPage(
  site: string,
  link: VerifiedLink,
  state: PlayState | null,
  request: LinkQuery,
  error?: string,
): string {
  const { language } = link.user
  const words = PAGE_WORDS[language]
  const toGame = gameLink(site, gameIdOf(link), language)
  if (!state) return messagePage({ site, language }, words.spent, toGame)

  const { view, moved, recap, decision } = state
  const title = view.title.name
  const cash = view.seats.find(({ index }) => index === view.mySeat)?.cash ?? 0
  return page(
    { site, language },
    title,
    html`<h1 style="${HEADING}">${title}</h1>
      ${error ? html`<p role="alert"><strong>${error}</strong></p>` : moved && html`<p>${WORDS[language].moved}</p>`}
      ${listOf(recap)}
      <p>${words.cash(view.localiser.narrator.money(cash))}</p>
      ${decision ? choices(link, decision, moved ? { key: request.key } : request) : html`<p>${words.nothingDue}</p>`}
      ${toGame}`,
  )
}

/** Something to answer that is not a move, such as a deal. It has the button that the mail's link stood for. */
export function replyPage(
  site: string,
  { user: { language } }: VerifiedLink,
  { gameId, lines, choices }: ReplyState,
  request: LinkQuery,
  error?: string,
): string {
  const chosen = choices.find(({ key }) => key === request.choice)
  const buttons = (chosen ? [chosen] : choices).map(
    ({ key, label }) =>
      html`<button name="choice" value="${key}" style="${BUTTON}">${label[language]}</button>`,
  )
  return page(
    { site, language },
    WORDS[language].siteName,
    html`${error && html`<p role="alert"><strong>${error}</strong></p>`}
    ${lines.map((line) => html`<p style="white-space: pre-line">${line}</p>`)}
    ${buttons.length > 0 && html`<form method="post">${buttons}</form>`}
    ${chosen && choices.length > 1 && otherChoicesLink(request, language)} ${gameLink(site, gameId, language)}`,
  )
}

function gameLink(site: string, gameId: string, language: Language): Html {
  return html`<p><a href="${site}/games/${gameId}" style="${LINK}">${WORDS[language].openGame}</a></p>`
}

function otherChoicesLink({ key }: LinkQuery, language: Language): Html {
  return html`<p><a href="?key=${key}" style="${LINK}">${PAGE_WORDS[language].otherChoices}</a></p>`
}

function choices({ user }: VerifiedLink, decision: DecisionView, request: LinkQuery): Html {
  const { language } = user
  const { id, prompt, deadline } = decision
  const actions = decision.actions.filter(({ needsOffer }) => !needsOffer)
  const chosen = actions.find(({ kind, target }) => kind === request.kind && target === request.target)
  return html`<h2 style="font-size: 18px">${prompt}</h2>
    ${deadline && html`<p>${WORDS[language].answerBy(localMoment(deadline, user))}</p>`}
    ${listOf(detailLines(decision))}
    ${(chosen ? [chosen] : actions).map((action) => form(language, id, action))}
    ${chosen && actions.length > 1 && otherChoicesLink(request, language)}`
}

function form(
  language: Language,
  decisionId: string,
  { kind, target, amount, label, warning }: LegalActionView,
): Html {
  const field =
    amount &&
    html`<label>
      ${PAGE_WORDS[language].amount(amount.min, amount.max, amount.step)}
      <input
        type="number"
        name="amount"
        min="${amount.min}"
        max="${amount.max}"
        step="${amount.step}"
        value="${amount.min}"
        required
        style="font: inherit"
      />
    </label>`
  return html`<form method="post">
    <input type="hidden" name="decision" value="${decisionId}" />
    <input type="hidden" name="kind" value="${kind}" />
    ${target !== undefined && html`<input type="hidden" name="target" value="${target}" />`} ${field}
    <button style="${BUTTON}">${label}</button>
    ${warning && html`<p><strong>⚠ ${warning}</strong></p>`}
  </form>`
}
