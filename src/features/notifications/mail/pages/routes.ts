import type { FastifyInstance, FastifyPluginCallback, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { PageOptions } from '../../../../operations/feature.js'
import { parseInput } from '../../../../operations/input.js'
import { Refusal } from '../../../../operations/refusal.js'
import type { Services } from '../../../../operations/services.js'
import { confirmAddress, readConfirmation, unsubscribe } from '../address.js'
import { verifyLink } from '../links.js'
import { playByLink, readPlayState } from '../play.js'
import { type LinkQuery, messagePage, playPage, questionPage } from './pages.js'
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
    reply.code(status).headers(HEADERS).send(messagePage(language, message))
  })
  addAddressPages(pages, options.services)
  addPlayPage(pages, options)
  done()
}

function addAddressPages(pages: FastifyInstance, services: Services): void {
  pages.route({
    ...PAGE,
    url: '/mail/confirm',
    async handler(request) {
      const link = await readConfirmation(services, queryOf(request).key)
      const { language, name } = link.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST')
        return questionPage(language, words.confirmAsk(link.channel.address, name), words.confirm)
      await confirmAddress(services, link)
      return messagePage(language, words.confirmed)
    },
  })

  pages.route({
    ...PAGE,
    url: '/mail/unsubscribe',
    async handler(request) {
      const link = await verifyLink(services, 'unsubscribe', queryOf(request).key)
      const { language } = link.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST') return questionPage(language, words.unsubscribeAsk, words.unsubscribe)
      await unsubscribe(services, link)
      return messagePage(language, words.unsubscribed)
    },
  })
}

function addPlayPage(pages: FastifyInstance, { services, explain }: PageOptions): void {
  pages.route<{ Body: string | undefined }>({
    ...PAGE,
    url: '/mail/play',
    async handler(request, reply) {
      const asked = queryOf(request)
      const link = await verifyLink(services, 'play', asked.key)
      let alert: string | undefined
      try {
        const form = Object.fromEntries(new URLSearchParams(request.body))
        const { kind, target } = form.kind === undefined ? asked : form
        const action = { kind, target, amount: form.amount?.trim() ? Number(form.amount) : undefined }
        if (request.method === 'POST') await playByLink(services, link, form.decision ?? link.subject, action)
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error
        reply.code(explain(error, request).status)
        alert = error.text[link.user.language]
      }
      return playPage(services.notifications.site, link, await readPlayState(services, link), asked, alert)
    },
  })
}
