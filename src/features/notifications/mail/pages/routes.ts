import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { languageOf } from '../../../../api/caller.js'
import { faultOfRequest } from '../../../../api/faults.js'
import { parseInput } from '../../../../operations/input.js'
import { Refusal } from '../../../../operations/refusal.js'
import type { Services } from '../../../../operations/services.js'
import type { Courier } from '../../courier.js'
import { confirmAddress, readConfirmation, unsubscribe } from '../address.js'
import { bearerOf } from '../links.js'
import { playByLink, sittingOf } from '../play.js'
import { messagePage, playPage, questionPage, type Wish } from './pages.js'
import { PAGE_WORDS } from './words.js'

/** A page's address is its key, so it must reach no cache, no other site and no frame. */
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
}
const PAGE = { method: ['GET', 'POST'], bodyLimit: 4_096 }

const request = z.object({
  key: z.string().default(''),
  kind: z.string().optional(),
  target: z.string().optional(),
})
const wishOf = ({ query }: FastifyRequest): Wish => parseInput(request, query)

/** The pages behind the links in mail. Mail scanners open links, so only a POST changes anything. */
export async function addMailPages(app: FastifyInstance, { courier }: Services): Promise<void> {
  await app.register((pages, _, done) => {
    // A one-click unsubscription may come in either encoding of a form, and nothing in its body matters.
    pages.removeAllContentTypeParsers()
    pages.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, parsed) => parsed(null, body))
    pages.addHook('onRequest', (_request, reply, next) => {
      reply.headers(HEADERS)
      next()
    })
    pages.setErrorHandler((error, request, reply) => {
      const { status } = faultOfRequest(error, request)
      const language = languageOf(request.headers)
      const { deadLink, failed } = PAGE_WORDS[language]
      reply
        .code(status)
        .headers(HEADERS)
        .send(messagePage(language, status <= 404 ? deadLink : failed))
    })
    addAddressPages(pages, courier)
    addPlayPage(pages, courier)
    done()
  })
}

function addAddressPages(pages: FastifyInstance, courier: Courier): void {
  pages.route({
    ...PAGE,
    url: '/mail/confirm',
    async handler(request) {
      const bearer = await readConfirmation(courier, wishOf(request).key)
      const { language, name } = bearer.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST')
        return questionPage(language, words.confirmAsk(bearer.channel.address, name), words.confirm)
      await confirmAddress(courier, bearer)
      return messagePage(language, words.confirmed)
    },
  })

  pages.route({
    ...PAGE,
    url: '/mail/unsubscribe',
    async handler(request) {
      const bearer = await bearerOf(courier, 'unsubscribe', wishOf(request).key)
      const { language } = bearer.user
      const words = PAGE_WORDS[language]
      if (request.method !== 'POST') return questionPage(language, words.unsubscribeAsk, words.unsubscribe)
      await unsubscribe(courier, bearer)
      return messagePage(language, words.unsubscribed)
    },
  })
}

function addPlayPage(pages: FastifyInstance, courier: Courier): void {
  pages.route<{ Body: string | undefined }>({
    ...PAGE,
    url: '/mail/play',
    async handler(request, reply) {
      const asked = wishOf(request)
      const bearer = await bearerOf(courier, 'play', asked.key)
      const words = PAGE_WORDS[bearer.user.language]
      let trouble: string | undefined
      try {
        const form = Object.fromEntries(new URLSearchParams(request.body))
        const { kind, target } = form.kind === undefined ? asked : form
        const action = { kind, target, amount: form.amount?.trim() ? Number(form.amount) : undefined }
        if (request.method === 'POST')
          await playByLink(courier, bearer, form.decision ?? bearer.subject, action)
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error
        reply.code(faultOfRequest(error, request).status)
        trouble = error.code === 'STALE_DECISION' ? words.stale : words.illegal
      }
      return playPage(courier.site, bearer, await sittingOf(courier, bearer), asked, trouble)
    },
  })
}
