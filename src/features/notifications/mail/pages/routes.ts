import type { FastifyInstance, FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { PageOptions } from '../../../../operations/feature.js'
import { parseInput } from '../../../../operations/input.js'
import { Refusal } from '../../../../operations/refusal.js'
import type { Services } from '../../../../operations/services.js'
import type { Language } from '../../../../rules/engine/text.js'
import { confirmAddress, readConfirmation, unsubscribe } from '../address.js'
import type { Frame } from '../layout.js'
import { type VerifiedLink, verifyLink } from '../links.js'
import { playByLink, readPlayState } from '../play.js'
import { replyOf } from '../reply.js'
import { type LinkQuery, messagePage, playPage, questionPage, replyPage } from './pages.js'
import { PAGE_WORDS } from './words.js'

/** A page's URL holds its secret key, so the page must not be cached, framed or named to other sites. */
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
}
const PAGE = { method: ['GET', 'POST'], bodyLimit: 4_096 }

const linkQuery = z.object({
  key: z.string().default(''),
  kind: z.string().optional(),
  target: z.string().optional(),
  choice: z.string().optional(),
})
const queryOf = ({ query }: FastifyRequest): LinkQuery => parseInput(linkQuery, query)

/** The pages behind the links in mail. Mail scanners open links, so only a POST changes anything. */
export const mailPages: FastifyPluginCallback<PageOptions> = (pages, options, done) => {
  // A one-click unsubscription may come in either encoding of a form, and nothing in its body matters.
  pages.removeAllContentTypeParsers()
  pages.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, parsed) => parsed(null, body))
  pages.addHook('onRequest', (_request, reply, next) => {
    reply.headers(HEADERS)
    next()
  })
  pages.setErrorHandler((error, request, reply) => {
    const { status, message, language } = options.explain(error, request)
    reply
      .code(status)
      .headers(HEADERS)
      .send(messagePage({ site: options.services.notifications.site, language }, message))
  })
  addAddressPages(pages, options.services)
  addPlayPage(pages, options)
  addReplyPage(pages, options)
  done()
}

function addAddressPages(pages: FastifyInstance, services: Services): void {
  const frameOf = (language: Language): Frame => ({ site: services.notifications.site, language })
  pages.route({
    ...PAGE,
    url: '/mail/confirm',
    async handler(request) {
      const link = await readConfirmation(services, queryOf(request).key)
      const { language, name } = link.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST')
        return questionPage(frameOf(language), words.confirmAsk(link.channel.address, name), words.confirm)
      await confirmAddress(services, link)
      return messagePage(frameOf(language), words.confirmed)
    },
  })

  pages.route({
    ...PAGE,
    url: '/mail/unsubscribe',
    async handler(request) {
      const link = await verifyLink(services, 'unsubscribe', queryOf(request).key)
      const { language } = link.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST')
        return questionPage(frameOf(language), words.unsubscribeAsk, words.unsubscribe)
      await unsubscribe(services, link)
      return messagePage(frameOf(language), words.unsubscribed)
    },
  })
}

function addPlayPage(pages: FastifyInstance, options: PageOptions): void {
  const { services } = options
  pages.route({
    ...PAGE,
    url: '/mail/play',
    async handler(request, response) {
      const asked = queryOf(request)
      const link = await verifyLink(services, 'play', asked.key)
      const alert = await submit(options, response, link, (form) => {
        const { kind, target } = form.kind === undefined ? asked : form
        const action = { kind, target, amount: form.amount?.trim() ? Number(form.amount) : undefined }
        return playByLink(services, link, form.decision ?? link.subject, action)
      })
      return playPage(services.notifications.site, link, await readPlayState(services, link), asked, alert)
    },
  })
}

function addReplyPage(pages: FastifyInstance, options: PageOptions): void {
  const { services } = options
  pages.route({
    ...PAGE,
    url: '/mail/reply',
    async handler(request, response) {
      const asked = queryOf(request)
      const link = await verifyLink(services, 'reply', asked.key)
      const { handler, id } = replyOf(services, link)
      const alert = await submit(options, response, link, (form) =>
        handler.answer(services, link.user, id, form.choice ?? asked.choice ?? ''),
      )
      const state = await handler.read(services, link.user, id)
      return replyPage(services.notifications.site, link, state, asked, alert)
    },
  })
}

/** Acts on the form of a POST, and on nothing else. If that is refused, it sets the status and gives the reason. */
async function submit(
  { explain }: PageOptions,
  response: FastifyReply,
  { user }: VerifiedLink,
  act: (form: Partial<Record<string, string>>) => Promise<void>,
): Promise<string | undefined> {
  const { request } = response
  if (request.method !== 'POST') return undefined
  try {
    await act(Object.fromEntries(new URLSearchParams(request.body as string | undefined)))
    return undefined
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error
    response.code(explain(error, request).status)
    return error.text[user.language]
  }
}
