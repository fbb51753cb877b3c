import type { Language } from '../../../../rules/engine/text.js'
import type { DecisionView, LegalActionView } from '../../../games/views/decision.js'
import { localMoment, WORDS } from '../../messages/words.js'
import { BUTTON, html, type Html, listOf, page } from '../html.js'
import type { VerifiedLink } from '../links.js'
import { gameIdOf, type PlayState } from '../play.js'
import { PAGE_WORDS } from './words.js'

/** What the link in the mail asked for. */
export interface LinkQuery {
  readonly key: string
  readonly kind?: string
  readonly target?: string
}

export function messagePage(language: Language, message: string, more?: Html): string {
  return page(
    language,
    'Makler',
    html`<h1>Makler</h1>
      <p>${message}</p>
      ${more}`,
  )
}

/** A form without an action posts to the page's own address, key included. */
export function questionPage(language: Language, question: string, yes: string): string {
  return messagePage(
    language,
    question,
    html`<form method="post"><button style="${BUTTON}">${yes}</button></form>`,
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
  const toGame = html`<p><a href="${site}/games/${gameIdOf(link)}">${WORDS[language].openGame}</a></p>`
  if (!state) return messagePage(language, words.spent, toGame)

  const { view, moved, recap, decision } = state
  const title = view.title.name
  const cash = view.seats.find(({ index }) => index === view.mySeat)?.cash ?? 0
  return page(
    language,
    title,
    html`<h1>${title}</h1>
      ${error ? html`<p role="alert"><strong>${error}</strong></p>` : moved && html`<p>${words.moved}</p>`}
      ${listOf(recap)}
      <p>${words.cash(view.localiser.narrator.money(cash))}</p>
      ${decision ? choices(link, decision, moved ? { key: request.key } : request) : html`<p>${words.nothingDue}</p>`}
      ${toGame}`,
  )
}

function choices({ user }: VerifiedLink, decision: DecisionView, request: LinkQuery): Html {
  const { language } = user
  const { id, prompt, deadline } = decision
  const actions = decision.actions.filter(({ needsOffer }) => !needsOffer)
  const chosen = actions.find(({ kind, target }) => kind === request.kind && target === request.target)
  return html`<h2>${prompt}</h2>
    ${deadline && html`<p>${WORDS[language].answerBy(localMoment(deadline, user))}</p>`}
    ${(chosen ? [chosen] : actions).map((action) => form(language, id, action))}
    ${chosen && actions.length > 1 && html`<p><a href="?key=${request.key}">${PAGE_WORDS[language].otherChoices}</a></p>`}`
}

function form(
  language: Language,
  decisionId: string,
  { kind, target, amount, label }: LegalActionView,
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
  </form>`
}
