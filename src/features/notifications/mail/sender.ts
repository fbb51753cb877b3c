import type { SendMailOptions } from 'nodemailer'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { ChannelSender, Message, RenderedText } from '../messages/message.js'
import { shortlist } from '../messages/shortlist.js'
import { WORDS } from '../messages/words.js'
import { html, type Html } from './html.js'
import { BUTTON, HEADING, type Link, listOf, page, siteLinks } from './layout.js'
import { linkTo } from './links.js'
import type { Mailer } from './mailer.js'
import { replyLinks } from './reply.js'

const MAX_ACTIONS = 12

type Section = RenderedText & { readonly links: readonly Link[] }

export function mailSender(mailer: Mailer, site: string): ChannelSender {
  return {
    capacity: 200,
    gapSeconds: 0,
    send: (channel, message) => mailer.send(mailOf(site, channel, message)),
  }
}

function mailOf(
  site: string,
  channel: Channel,
  { id, language, subject, texts, requested }: Message,
): SendMailOptions {
  const words = WORDS[language]
  const sections = texts.map((rendered) => ({
    ...rendered,
    links: [
      ...actionLinks(site, channel, rendered, words.allChoices),
      ...replyLinks(site, channel, rendered),
      ...(rendered.link ? [rendered.link] : []),
    ],
  }))
  const leave = requested ? null : { label: words.unsubscribe, url: linkTo(site, channel, 'unsubscribe') }
  const frame = { site, language }
  const footer = [...siteLinks(frame), ...(leave ? [leave] : [])]
  const host = new URL(site).hostname
  const [gameId, anotherGame] = new Set(texts.map((rendered) => rendered.gameId))
  const thread = gameId && !anotherGame ? `<game.${gameId}@${host}>` : undefined

  return {
    to: { name: '', address: channel.address },
    // A name that looks like an encoded word would be decoded by the reader's program.
    subject: subject.replaceAll('=?', '=\u2060?'),
    messageId: `<${id}@${host}>`,
    inReplyTo: thread,
    references: thread,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(leave && {
        'List-Unsubscribe': { prepared: true, value: `<${leave.url}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    text: [...sections.map(asText), ['-- ', ...footer.map(linkAsText)].join('\n')].join('\n\n\n'),
    html: page(frame, subject, html`${sections.map(asHtml)}`, footer),
  }
}

/** An offer cannot be put together in a mail. */
function actionLinks(site: string, channel: Channel, { decision }: RenderedText, allChoices: string): Link[] {
  if (!decision) return []
  const actions = decision.actions.filter(({ needsOffer }) => !needsOffer)
  const links = shortlist(actions, MAX_ACTIONS).map(({ kind, target, label }) => ({
    label,
    url: linkTo(site, channel, 'play', decision.id, { kind, ...(target !== undefined && { target }) }),
  }))
  if (links.length === actions.length) return links
  return [...links, { label: allChoices, url: linkTo(site, channel, 'play', decision.id) }]
}

function asText({ subject, recap = [], lines, details = [], warnings = [], links }: Section): string {
  const parts = [
    [subject],
    recap.map((line) => `- ${line}`),
    lines,
    details.map((line) => `- ${line}`),
    warnings,
    links.map(linkAsText),
  ]
  return parts.flatMap((part) => (part.length > 0 ? part.join('\n') : [])).join('\n\n')
}

function linkAsText({ label, url }: Link): string {
  return `${label}: ${url}`
}

function asHtml({ subject, recap, lines, details, warnings = [], links }: Section): Html {
  return html`<h2 style="${HEADING}">${subject}</h2>
    ${listOf(recap)} ${lines.map((line) => html`<p style="white-space: pre-line">${line}</p>`)}
    ${listOf(details)} ${warnings.map((line) => html`<p><strong>${line}</strong></p>`)}
    <p>${links.map(({ label, url }) => html`<a href="${url}" style="${BUTTON}">${label}</a> `)}</p>`
}
